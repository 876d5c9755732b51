import Foundation

/// Turns Ctrl-C, a closed terminal and a service manager's stop into an orderly end.
final class StopSignals {
    private let arrived = DispatchSemaphore(value: 0)
    /// They work only for as long as they are kept.
    private var sources: [any DispatchSourceSignal] = []

    init() {
        for number in [SIGINT, SIGTERM, SIGHUP] {
            signal(number, SIG_IGN)
            let source = DispatchSource.makeSignalSource(signal: number, queue: .global())
            source.setEventHandler { [arrived] in arrived.signal() }
            source.resume()
            sources.append(source)
        }
    }

    func wait() {
        arrived.wait()
    }

    /// True if one has come.
    func wait(seconds: Double) -> Bool {
        arrived.wait(timeout: .now() + seconds) == .success
    }
}
