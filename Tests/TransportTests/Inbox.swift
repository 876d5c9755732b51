import Sensors
import Synchronization

/// What a transport or a broadcaster has delivered. Each method takes the first event that fits, or waits for it.
final class Inbox<Event: Equatable & Sendable>: Sendable {
    private let events = Mutex<[Event]>([])

    func add(_ event: Event) {
        events.withLock { $0.append(event) }
    }

    var all: [Event] { events.withLock { $0 } }

    func empty() {
        events.withLock { $0 = [] }
    }

    func take(_ wanted: Event) async throws {
        _ = try await take { $0 == wanted ? true : nil }
    }

    fileprivate func take<Value: Sendable>(_ read: (Event) -> Value?) async throws -> Value {
        for _ in 0..<2000 {
            let found = events.withLock { events -> Value? in
                guard let index = events.firstIndex(where: { read($0) != nil }) else { return nil }
                return read(events.remove(at: index))
            }
            if let found {
                return found
            }
            try await Task.sleep(for: .milliseconds(10))
        }
        throw EventNeverCame()
    }
}

extension Inbox where Event == TransportEvent {
    func advertisement(named name: String) async throws -> Advertisement {
        try await take { event in
            guard case .seen(let found) = event, found.name == name else { return nil }
            return found
        }
    }

    func characteristics(ofConnected id: DeviceID) async throws -> Set<GATTID> {
        try await take { event in
            guard case .connected(id, let characteristics) = event else { return nil }
            return characteristics
        }
    }

    func packet(from characteristic: GATTID) async throws -> [UInt8] {
        try await take { event in
            guard case .packet(_, characteristic, let bytes) = event else { return nil }
            return bytes
        }
    }
}

extension Inbox where Event == BroadcastEvent {
    func listing() async throws -> OutletListing {
        try await take { event in
            guard case .state(_, .open(let listing)) = event else { return nil }
            return listing
        }
    }

    func newClient() async throws -> BroadcastClient {
        try await take { event in
            guard case .joined(_, let client) = event else { return nil }
            return client
        }
    }
}

private struct EventNeverCame: Error {}
