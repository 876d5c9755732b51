internal import CMicroHTTPD
import Dispatch
import HTTPMessages

/// Feeds an event stream to libmicrohttpd, which asks for bytes on the connection's own thread.
final class StreamSender {
    /// A comment line. Only a write shows that the client has gone.
    private static let heartbeat = Array(":\n\n".utf8)
    private static let secondsBetweenHeartbeats = 1.0
    private static let blockBytes = 8192
    private static let unknownSize = UInt64.max
    private static let endOfStream = -1

    private let stream: EventStream
    private let worthReading = DispatchSemaphore(value: 0)
    private var unsent: ArraySlice<UInt8> = []

    private init(_ stream: EventStream) {
        self.stream = stream
    }

    static func makeResponse(for stream: EventStream) -> OpaquePointer? {
        let fill: MHD_ContentReaderCallback = { context, _, buffer, capacity in
            guard let context else { return StreamSender.endOfStream }
            let sender = Unmanaged<StreamSender>.fromOpaque(context).takeUnretainedValue()
            guard let bytes = sender.next(atMost: capacity) else { return StreamSender.endOfStream }
            UnsafeMutableRawBufferPointer(start: buffer, count: capacity).copyBytes(from: bytes)
            return bytes.count
        }
        let release: MHD_ContentReaderFreeCallback = { context in
            guard let context else { return }
            Unmanaged<StreamSender>.fromOpaque(context).release()
        }
        let sender = Unmanaged.passRetained(StreamSender(stream)).toOpaque()
        return MHD_create_response_from_callback(unknownSize, blockBytes, fill, sender, release)
    }

    /// Blocks until there is something to send. Nil once the stream is closed.
    private func next(atMost count: Int) -> ArraySlice<UInt8>? {
        if unsent.isEmpty {
            guard let event = waitForEvent() else { return nil }
            unsent = event[...]
        }
        defer { unsent = unsent.dropFirst(count) }
        return unsent.prefix(count)
    }

    private func waitForEvent() -> [UInt8]? {
        while true {
            switch stream.read(orWake: { [worthReading] in worthReading.signal() }) {
            case .event(let event):
                return event
            case .closed:
                return nil
            case .nothingYet:
                if worthReading.wait(timeout: .now() + Self.secondsBetweenHeartbeats) == .timedOut {
                    return Self.heartbeat
                }
            }
        }
    }
}
