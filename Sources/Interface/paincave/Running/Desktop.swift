import Foundation
import Synchronization

/// The desktop's own helpers. A computer without them loses nothing that matters, so their failures are passed over.
enum Desktop {
    #if os(Linux)
        private static let opener = "xdg-open"
        fileprivate static let keepAwake = ["systemd-inhibit", "--what=sleep:idle", "--who=paincave", "--why=Riding"]
    #else
        private static let opener = "open"
        /// With the display, since a Mac is often the ride's screen too.
        fileprivate static let keepAwake = ["caffeinate", "-d", "-i"]
    #endif

    /// In the browser.
    static func open(_ address: String) {
        launch([opener, address], input: FileHandle.nullDevice)
    }

    /// `input` is a file handle or a pipe.
    fileprivate static func launch(_ words: [String], input: Any) {
        let process = Process()
        process.executableURL = URL(filePath: "/usr/bin/env")
        process.arguments = words
        process.standardInput = input
        process.standardOutput = FileHandle.nullDevice
        process.standardError = FileHandle.nullDevice
        try? process.run()
    }
}

/// Keeps the computer from sleeping. The helper reads a pipe of ours, so it ends with us however we end.
final class Wakefulness: Sendable {
    private let isWanted = Atomic(false)
    private let pipeToHelper = Mutex<Pipe?>(nil)
    private let queue = DispatchQueue(label: "wakefulness")

    /// It is called with the hub's lock held, so the helper is started and ended on another thread.
    func hold(_ wanted: Bool) {
        guard isWanted.exchange(wanted, ordering: .relaxed) != wanted else { return }
        queue.async { [self] in
            if wanted {
                startHelper()
            } else {
                endHelper()
            }
        }
    }

    private func startHelper() {
        let pipe = Pipe()
        Desktop.launch(Desktop.keepAwake + ["cat"], input: pipe)
        pipeToHelper.withLock { $0 = pipe }
    }

    private func endHelper() {
        let pipe = pipeToHelper.withLock { $0.take() }
        try? pipe?.fileHandleForWriting.close()
    }
}
