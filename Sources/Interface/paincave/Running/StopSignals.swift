import Foundation

/// Turns Ctrl-C, a closed terminal and a service manager's stop into an orderly end.
final class StopSignals {
    private let arrived = DispatchSemaphore(value: 0)
    private var sources: [any DispatchSourceSignal] = []

    init() {
        sources = [SIGINT, SIGTERM, SIGHUP].map { number in
            signal(number, SIG_IGN)
            let source = DispatchSource.makeSignalSource(signal: number, queue: .global())
            source.setEventHandler { [arrived] in arrived.signal() }
            source.resume()
            return source
        }
    }

    /// True if one has come.
    func wait(seconds: Double) -> Bool { arrived.wait(timeout: .now() + seconds) == .success }
}
