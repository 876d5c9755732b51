import Foundation

/// Server-sent events for one client. Sending never waits for that client.
public final class EventStream: @unchecked Sendable {
    private static let heartbeatSeconds = 1.0
    private static let mostQueued = 1000

    // Everything below is guarded by `condition`.
    private let condition = NSCondition()
    private var queued: [[UInt8]] = []
    private var unsent: ArraySlice<UInt8> = Array("retry: 1000\n\n".utf8)[...]
    private var onClose: (@Sendable () -> Void)?

    public init(onClose: @escaping @Sendable () -> Void = {}) { self.onClose = onClose }

    /// The wire form of one line of data. Make it once for all streams.
    public static func event(_ data: String) -> [UInt8] { Array("data: \(data)\n\n".utf8) }

    /// Takes the place of whatever is still waiting, so a slow screen skips to the newest.
    public func replace(with event: [UInt8]) {
        condition.withLock {
            queued = [event]
            condition.signal()
        }
    }

    /// For events that must all arrive, in order.
    public func append(_ event: [UInt8]) {
        condition.withLock {
            if queued.count < Self.mostQueued { queued.append(event) }
            condition.signal()
        }
    }

    public func close() {
        let finish = condition.withLock {
            defer { onClose = nil }
            condition.signal()
            return onClose
        }
        finish?()
    }

    /// Blocks the connection's own thread until there is something to send. Nil once the stream is closed.
    public func next(atMost count: Int) -> ArraySlice<UInt8>? {
        condition.withLock {
            if unsent.isEmpty, queued.isEmpty, onClose != nil {
                _ = condition.wait(until: Date(timeIntervalSinceNow: Self.heartbeatSeconds))
            }
            guard onClose != nil else { return nil }
            // Only a write shows that the client has gone.
            if unsent.isEmpty { unsent = queued.isEmpty ? Array(":\n\n".utf8)[...] : queued.removeFirst()[...] }
            defer { unsent = unsent.dropFirst(count) }
            return unsent.prefix(count)
        }
    }
}
