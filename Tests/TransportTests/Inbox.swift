import Sensors
import Synchronization

/// What a transport has delivered. Each method takes the first event that fits, and waits for it if need be.
final class Inbox: Sendable {
    private let events = Mutex<[TransportEvent]>([])

    func add(_ event: TransportEvent) {
        events.withLock { $0.append(event) }
    }

    func empty() {
        events.withLock { $0 = [] }
    }

    func take(_ wanted: TransportEvent) async throws {
        _ = try await take { $0 == wanted ? true : nil }
    }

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

    private func take<Value: Sendable>(_ read: (TransportEvent) -> Value?) async throws -> Value {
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

private struct EventNeverCame: Error {}
