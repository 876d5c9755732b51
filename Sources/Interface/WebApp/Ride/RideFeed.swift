import Dispatch
import HTTPServer
import LiveRide
import Synchronization
import TextFormats

/// Sends the newest snapshot to every screen that is listening.
final class RideFeed: Sendable {
    private struct State {
        var listeners: [Int: (browser: String?, stream: EventStream)] = [:]
        var count = 0
        var waiting: HubSnapshot?
        var sent: (text: String, at: ContinuousClock.Instant)?
    }

    /// A browser opens six connections to a host at most. Its further tabs poll, which leaves room for commands.
    private static let streamsPerBrowser = 3
    /// Screens take a longer silence for a lost connection.
    private static let longestSilence = Duration.milliseconds(700)

    let sceneryCache = SceneryCache()
    private let state = Mutex(State())
    private let queue = DispatchQueue(label: "feed", qos: .userInteractive)

    @Sendable func publish(_ snapshot: HubSnapshot) {
        let isDue = state.withLock { state in
            guard !state.listeners.isEmpty else { return false }
            defer { state.waiting = snapshot }
            return state.waiting == nil
        }
        if isDue { queue.async(execute: send) }
    }

    /// Nil if that browser has its share of streams already.
    func open(for browser: String?, startingWith snapshot: HubSnapshot) -> EventStream? {
        let first = EventStream.event(snapshot.json(on: sceneryCache).text)
        return state.withLock { state in
            guard
                browser == nil
                    || state.listeners.values.count(where: { $0.browser == browser }) < Self.streamsPerBrowser
            else { return nil }
            state.count += 1
            let stream = EventStream { [self, id = state.count] in self.state.withLock { $0.listeners[id] = nil } }
            stream.replace(with: first)
            state.listeners[state.count] = (browser, stream)
            return stream
        }
    }

    @Sendable private func send() {
        guard let text = state.withLock({ $0.waiting.take() })?.json(on: sceneryCache).text else { return }
        let streams: [EventStream] = state.withLock { state in
            if let sent = state.sent, sent.text.utf8.elementsEqual(text.utf8), .now - sent.at < Self.longestSilence {
                return []
            }
            state.sent = (text, .now)
            return state.listeners.values.map(\.stream)
        }
        let event = EventStream.event(text)
        for stream in streams { stream.replace(with: event) }
    }
}
