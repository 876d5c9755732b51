import DataFiles
import Foundation

/// Turns Ctrl-C, a closed terminal and a service manager's stop into an orderly end.
final class StopSignals {
    /// What a shell reports for Ctrl-C.
    private static let interruptedStatus: Int32 = 130

    private let arrived = DispatchSemaphore(value: 0)
    /// They work only for as long as they are kept.
    private var sources: [any DispatchSourceSignal] = []

    init() {
        for number in [SIGINT, SIGTERM, SIGHUP] {
            let wasIgnored = Self.isIgnoring(signal(number, SIG_IGN))
            // That is how nohup asks a program to outlive its terminal.
            if number == SIGHUP, wasIgnored { continue }

            let source = DispatchSource.makeSignalSource(signal: number, queue: .global())
            source.setEventHandler { [arrived] in arrived.signal() }
            source.resume()
            sources.append(source)
        }
    }

    /// For a command that only writes files: one of them ends it at once, and leaves no partial file behind.
    static func leaveNothingBehind() {
        Thread.detachNewThread {
            let signals = StopSignals()
            withExtendedLifetime(signals, signals.wait)
            ScratchFolder.removeAllInUse()
            _exit(interruptedStatus)
        }
    }

    private static func isIgnoring(_ handler: sig_t?) -> Bool {
        unsafeBitCast(handler, to: Int.self) == unsafeBitCast(SIG_IGN as sig_t?, to: Int.self)
    }

    func wait() {
        arrived.wait()
    }

    /// True if one has come.
    func wait(seconds: Double) -> Bool {
        arrived.wait(timeout: .now() + seconds) == .success
    }
}
