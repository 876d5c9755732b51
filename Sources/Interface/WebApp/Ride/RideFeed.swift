import Dispatch
import HTTPMessages
import LiveRide
import Synchronization
import TextFormats

/// Sends the newest snapshot to every screen that is listening.
final class RideFeed: Sendable {
    private struct Listener {
        /// The browser's own name for itself. Nil for any other program.
        let browser: String?
        let stream: EventStream
    }

    private struct Sent {
        let text: String
        let time: ContinuousClock.Instant

        /// Screens take a longer silence than this for a lost connection.
        private static let longestSilence = Duration.milliseconds(700)

        func isRepeated(by newText: String) -> Bool {
            text.utf8.elementsEqual(newText.utf8) && .now - time < Self.longestSilence
        }
    }

    private struct State {
        var listeners: [Int: Listener] = [:]
        var nextListenerKey = 0
        var unsent: HubSnapshot?
        var lastSent: Sent?
    }

    /// A browser opens six connections to a host at most. Its further tabs poll, which leaves room for commands.
    private static let streamsPerBrowser = 3

    private let sceneryCache: SceneryCache
    private let state = Mutex(State())
    private let queue = DispatchQueue(label: "feed", qos: .userInteractive)

    init(sceneryCache: SceneryCache) {
        self.sceneryCache = sceneryCache
    }

    func json(of snapshot: HubSnapshot) -> JSON {
        RideJSON(snapshot, scenery: sceneryCache.scenery(ofRide: snapshot.ticket?.id)).json
    }

    /// The hub calls this with its lock held, so the words are made on another thread.
    func publish(_ snapshot: HubSnapshot) {
        let needsSending = state.withLock { state in
            guard !state.listeners.isEmpty else { return false }
            let isScheduled = state.unsent != nil
            state.unsent = snapshot
            return !isScheduled
        }
        if needsSending {
            queue.async { self.sendNewest() }
        }
    }

    /// Nil if that browser has its share of streams already. A program names no browser, and has no limit.
    func open(for browser: String?, startingWith snapshot: HubSnapshot) -> EventStream? {
        let firstEvent = EventStream.event(json(of: snapshot).text)
        return state.withLock { state in
            if let browser {
                let ownStreams = state.listeners.values.count { $0.browser == browser }
                guard ownStreams < Self.streamsPerBrowser else { return nil }
            }

            let key = state.nextListenerKey
            state.nextListenerKey += 1
            let stream = EventStream { [weak self] in self?.removeListener(key) }
            stream.replace(with: firstEvent)
            state.listeners[key] = Listener(browser: browser, stream: stream)
            return stream
        }
    }

    private func removeListener(_ key: Int) {
        state.withLock { $0.listeners[key] = nil }
    }

    private func sendNewest() {
        guard let snapshot = state.withLock({ $0.unsent.take() }) else { return }
        let text = json(of: snapshot).text
        let streams = state.withLock { state -> [EventStream] in
            if state.lastSent?.isRepeated(by: text) == true {
                return []
            }
            state.lastSent = Sent(text: text, time: .now)
            return state.listeners.values.map(\.stream)
        }
        let event = EventStream.event(text)
        for stream in streams {
            stream.replace(with: event)
        }
    }
}
