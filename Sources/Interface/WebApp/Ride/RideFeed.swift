import Dispatch
import HTTPMessages
import LiveRide
import Synchronization
import TextFormats

/// Sends the newest snapshot to every screen that is listening.
final class RideFeed: Sendable {
    enum Subject: Hashable {
        case ride(RideSelector)
        /// A list of every ride.
        case everyone
    }

    private struct Listener {
        let subject: Subject
        /// The browser's own name for itself. Nil for any other program.
        let browser: String?
        let stream: EventStream
    }

    private struct Sent {
        /// Screens take a longer silence than this for a lost connection.
        private static let longestSilence = Duration.milliseconds(700)

        let text: String
        let time: ContinuousClock.Instant

        func isRepeated(by newText: String) -> Bool {
            text.utf8.elementsEqual(newText.utf8) && .now - time < Self.longestSilence
        }
    }

    private struct State {
        var listeners: [Int: Listener] = [:]
        var nextListenerKey = 0
        var isScheduled = false
    }

    /// What the feed's own queue keeps from one round to the next.
    private struct Memory {
        var texts: [RideVersion: String] = [:]
        var lastSent: [Subject: Sent] = [:]
    }

    /// A browser opens six connections to a host at most. Its further tabs poll, which leaves room for commands.
    private static let streamsPerBrowser = 3

    private let hub: Hub
    private let sceneryCache: SceneryCache
    private let state = Mutex(State())
    private let memory = Mutex(Memory())
    private let queue = DispatchQueue(label: "feed", qos: .userInteractive)

    init(hub: Hub, sceneryCache: SceneryCache) {
        self.hub = hub
        self.sceneryCache = sceneryCache
    }

    func json(of snapshot: HubSnapshot) -> JSON {
        RideJSON(snapshot, scenery: sceneryCache.scenery(ofRide: snapshot.ticket?.id)).json
    }

    /// The hub calls this with its lock held, so the words are made on another thread.
    func noteNews() {
        let needsScheduling = state.withLock { state in
            !state.listeners.isEmpty && !exchange(&state.isScheduled, with: true)
        }
        if needsScheduling {
            queue.async { self.sendNewest() }
        }
    }

    /// Nil if that browser has its share of streams already. A program names no browser, and has no limit.
    func open(_ subject: Subject, for browser: String?) -> EventStream? {
        let firstEvent = EventStream.event(text(of: subject) { json(of: hub.snapshot(of: $0)).text })
        return state.withLock { state in
            if let browser {
                let ownStreams = state.listeners.values.count { $0.browser == browser }
                guard ownStreams < Self.streamsPerBrowser else { return nil }
            }

            let key = state.nextListenerKey
            state.nextListenerKey += 1
            let stream = EventStream { [weak self] in self?.removeListener(key) }
            stream.replace(with: firstEvent)
            state.listeners[key] = Listener(subject: subject, browser: browser, stream: stream)
            return stream
        }
    }

    private func removeListener(_ key: Int) {
        state.withLock { $0.listeners[key] = nil }
    }

    private func text(of subject: Subject, textOfRide: (RideSelector) -> String) -> String {
        switch subject {
        case .ride(let selector): textOfRide(selector)
        case .everyone: "[" + hub.riders.map { textOfRide(.only($0)) }.joined(separator: ",") + "]"
        }
    }

    /// Each ride is put into words once for all its screens, and only if it may have changed.
    private func sendNewest() {
        let listeners = state.withLock { state in
            state.isScheduled = false
            return Dictionary(grouping: state.listeners.values, by: \.subject)
        }
        memory.withLock { memory in
            let earlier = exchange(&memory, with: Memory())
            for (subject, listening) in listeners {
                let text = text(of: subject) { selector in
                    let version = hub.version(of: selector)
                    let known = memory.texts[version] ?? earlier.texts[version]
                    let text = known ?? json(of: hub.snapshot(of: selector)).text
                    memory.texts[version] = text
                    return text
                }
                if let sent = earlier.lastSent[subject], sent.isRepeated(by: text) {
                    memory.lastSent[subject] = sent
                } else {
                    memory.lastSent[subject] = Sent(text: text, time: .now)
                    send(text, to: listening)
                }
            }
        }
    }

    private func send(_ text: String, to listeners: [Listener]) {
        let event = EventStream.event(text)
        for listener in listeners {
            listener.stream.replace(with: event)
        }
    }
}
