import Foundation

/// Results go to standard output, and everything else to standard error. If a pipe has closed, there is nobody to tell.
enum Console {
    static let isTerminal = isatty(STDERR_FILENO) == 1
    static let clearToEndOfLine = "\u{1B}[K"

    private static let usualColumns = 80

    static func print(_ text: String) {
        try? FileHandle.standardOutput.write(contentsOf: Data((text + "\n").utf8))
    }

    static func note(_ text: String, terminator: String = "\n") {
        try? FileHandle.standardError.write(contentsOf: Data((text + terminator).utf8))
    }

    static func warn(_ warnings: [String]) {
        for warning in warnings {
            note("Warning: \(warning)")
        }
    }

    static var columns: Int {
        var size = winsize()
        guard ioctl(STDERR_FILENO, UInt(TIOCGWINSZ), &size) == 0, size.ws_col > 0 else { return usualColumns }
        return Int(size.ws_col)
    }
}
