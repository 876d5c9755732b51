import Synchronization

/// Server-sent events for one reader, as the bytes to send. Neither side ever waits for the other.
///
/// Read it with `for await`, which holds no thread; cancelling the task closes the stream. A reader that leaves in
/// any other way calls `close()`.
public final class EventStream: Sendable {
    /// What a reader finds when it looks without waiting.
    public enum Reading: Sendable {
        case event([UInt8])
        case nothingYet
        case closed
    }

    private struct State {
        /// Tells a browser to come back after a second if the stream breaks.
        var opening: [UInt8]? = Array("retry: 1000\n\n".utf8)
        var queued: [[UInt8]] = []
        var wakeReader: (@Sendable () -> Void)?
        var isClosed = false
    }

    private static let mostQueued = 1000

    private let state = Mutex(State())
    private let onClose: @Sendable () -> Void

    public init(onClose: @escaping @Sendable () -> Void = {}) {
        self.onClose = onClose
    }

    /// The wire form of one line of data. Make it once for all streams.
    public static func event(_ data: String) -> [UInt8] {
        Array("data: \(data)\n\n".utf8)
    }

    /// Takes the place of whatever is still waiting, so a slow screen skips to the newest.
    public func replace(with event: [UInt8]) {
        changeAndWakeReader { $0.queued = [event] }
    }

    /// For events that must all arrive, in order.
    public func append(_ event: [UInt8]) {
        changeAndWakeReader { state in
            if state.queued.count < Self.mostQueued {
                state.queued.append(event)
            }
        }
    }

    /// Ends the stream, and wakes a reader that waits. Closing it again does nothing.
    public func close() {
        var wasOpen = false
        changeAndWakeReader { state in
            wasOpen = !state.isClosed
            state.isClosed = true
        }
        if wasOpen {
            onClose()
        }
    }

    /// Returns at once. After `nothingYet`, `wake` is called as soon as it is worth reading again; it must be quick.
    public func read(orWake wake: @escaping @Sendable () -> Void) -> Reading {
        state.withLock { state in
            if state.isClosed {
                return .closed
            }
            if let opening = state.opening.take() {
                return .event(opening)
            }
            if state.queued.isEmpty {
                state.wakeReader = wake
                return .nothingYet
            }
            return .event(state.queued.removeFirst())
        }
    }

    private func changeAndWakeReader(_ change: (inout State) -> Void) {
        let wake = state.withLock { state in
            change(&state)
            return state.wakeReader.take()
        }
        wake?()
    }
}

extension EventStream: AsyncSequence {
    /// Waits for each event. Cancelling the task that waits closes the stream.
    public struct AsyncIterator: AsyncIteratorProtocol {
        fileprivate let stream: EventStream

        /// Nil once the stream is closed.
        public func next() async -> [UInt8]? {
            await withTaskCancellationHandler {
                await stream.nextEvent()
            } onCancel: { [stream] in
                stream.close()
            }
        }
    }

    public func makeAsyncIterator() -> AsyncIterator {
        AsyncIterator(stream: self)
    }

    private func nextEvent() async -> [UInt8]? {
        while true {
            switch await readOrSuspend() {
            case .event(let event): return event
            case .closed: return nil
            case .nothingYet: continue
            }
        }
    }

    /// Gives `nothingYet` only once there is reason to look again.
    private func readOrSuspend() async -> Reading {
        await withCheckedContinuation { continuation in
            let reading = read { continuation.resume(returning: .nothingYet) }
            if case .nothingYet = reading { return }
            continuation.resume(returning: reading)
        }
    }
}
