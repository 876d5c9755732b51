import Foundation
import Synchronization

enum Desktop {
    #if os(Linux)
        fileprivate static let (opener, keepAwake) = (
            "xdg-open", ["systemd-inhibit", "--what=sleep:idle", "--who=paincave", "--why=Riding"]
        )
    #else
        fileprivate static let (opener, keepAwake) = ("open", ["caffeinate", "-i"])
    #endif

    /// The address is printed too, so a computer with no desktop loses nothing.
    static func open(_ address: String) { launch([opener, address], input: FileHandle.nullDevice) }

    fileprivate static func launch(_ words: [String], input: Any) {
        let process = Process()
        (process.executableURL, process.arguments) = (URL(filePath: "/usr/bin/env"), words)
        (process.standardInput, process.standardOutput, process.standardError) = (
            input, FileHandle.nullDevice, FileHandle.nullDevice
        )
        try? process.run()
    }
}

/// Keeps the computer from sleeping. The helper reads a pipe of ours, so it ends with us however we end.
final class Wakefulness: Sendable {
    private let state = Mutex<(isWanted: Bool, pipe: Pipe?)>((false, nil))
    private let queue = DispatchQueue(label: "wakefulness")

    func hold(_ isWanted: Bool) {
        guard state.withLock({ exchange(&$0.isWanted, with: isWanted) }) != isWanted else { return }
        queue.async { [self] in
            let pipe = isWanted ? Pipe() : nil
            if let pipe { Desktop.launch(Desktop.keepAwake + ["cat"], input: pipe) }
            try? state.withLock { exchange(&$0.pipe, with: pipe) }?.fileHandleForWriting.close()
        }
    }
}
