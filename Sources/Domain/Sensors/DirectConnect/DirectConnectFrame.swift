import ByteCoding

/// One message of Direct Connect, which is Wahoo's way of doing Bluetooth's operations over TCP.
struct DirectConnectFrame: Equatable, Sendable {
    enum Kind: UInt8 {
        case listServices = 1
        case listCharacteristics = 2
        case read = 3
        case write = 4
        case subscribe = 5
        case notification = 6
        /// Its meaning is not known. Trainers answer it with success.
        case unexplained = 7
    }

    enum Code: UInt8 {
        case success = 0
        case unknownKind = 1
        case failed = 2
        case noSuchService = 3
        case noSuchCharacteristic = 4
        case notSupported = 5
    }

    static let version: UInt8 = 1

    /// A byte and not a `Kind`, because the answer to an unknown one has to repeat it.
    let kindByte: UInt8
    let sequence: UInt8
    var codeByte = Code.success.rawValue
    var body: [UInt8]

    var kind: Kind? { Kind(rawValue: kindByte) }
    var isSuccess: Bool { codeByte == Code.success.rawValue }

    /// The UUID that the body begins with, and the rest. Nil if it is too short.
    var subject: (id: GATTID, value: [UInt8])? {
        guard let id = GATTID(bytes: body.prefix(GATTID.byteCount)) else { return nil }
        return (id, Array(body.dropFirst(GATTID.byteCount)))
    }

    /// The length is big-endian, unlike the values in a body.
    var bytes: [UInt8] {
        let length = UInt16(clamping: body.count).byteSwapped.littleEndianBytes
        return [Self.version, kindByte, sequence, codeByte] + length + body
    }

    func response(_ body: [UInt8]) -> DirectConnectFrame {
        DirectConnectFrame(kindByte: kindByte, sequence: sequence, body: body)
    }

    func refusal(_ code: Code) -> DirectConnectFrame {
        DirectConnectFrame(kindByte: kindByte, sequence: sequence, codeByte: code.rawValue, body: [])
    }
}

/// The other side does not speak Direct Connect. Nothing more of its stream can be understood.
public struct NotDirectConnect: Error {}

/// Finds the frames in a stream, wherever that has been cut.
struct FrameReader: Sendable {
    /// A value has 512 bytes at most, and a list of this size would name 240 characteristics.
    static let longestBody = 4096
    private static let headerSize = 6

    private var unread: [UInt8] = []

    mutating func frames(after bytes: [UInt8]) throws(NotDirectConnect) -> [DirectConnectFrame] {
        unread += bytes
        var cursor = ByteCursor(unread)
        var frames: [DirectConnectFrame] = []
        while let frame = try Self.takeFrame(from: &cursor) {
            frames.append(frame)
        }
        unread = unread.suffix(cursor.remaining)
        return frames
    }

    /// Nil until all of it has come. The cursor then stays where it was.
    private static func takeFrame(from cursor: inout ByteCursor) throws(NotDirectConnect) -> DirectConnectFrame? {
        var ahead = cursor
        guard let header = try? Array(ahead.take(headerSize)) else { return nil }
        let length = Int(header[4]) << 8 | Int(header[5])
        guard header[0] == DirectConnectFrame.version, length <= longestBody else { throw NotDirectConnect() }
        guard let body = try? ahead.take(length) else { return nil }

        cursor = ahead
        return DirectConnectFrame(kindByte: header[1], sequence: header[2], codeByte: header[3], body: Array(body))
    }
}

extension GATTID {
    static let byteCount = 16
    private static let groupSizes = [4, 2, 2, 2, 6]

    /// In the order in which a UUID is written. Nil unless there are sixteen.
    init?(bytes: ArraySlice<UInt8>) {
        guard bytes.count == Self.byteCount else { return nil }
        var rest = bytes
        var groups: [String] = []
        for size in Self.groupSizes {
            groups.append(Array(rest.prefix(size)).hex)
            rest = rest.dropFirst(size)
        }
        self.init(groups.joined(separator: "-"))
    }

    var bytes: [UInt8] { [UInt8](hex: full.filter { $0 != "-" }) ?? [] }
}
