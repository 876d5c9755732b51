public struct Truncated: Error, Equatable {
    public let offset: Int
}

/// Reads little-endian fields and cannot overrun. A short packet is ordinary input.
public struct ByteCursor: Sendable {
    private let bytes: ArraySlice<UInt8>
    private var offset: Int

    public init(_ bytes: [UInt8]) { self.init(bytes[...]) }

    public init(_ bytes: ArraySlice<UInt8>) { (self.bytes, offset) = (bytes, bytes.startIndex) }

    public var remaining: Int { bytes.endIndex - offset }

    public mutating func take(_ count: Int) throws(Truncated) -> ArraySlice<UInt8> {
        guard count >= 0, count <= remaining else { throw Truncated(offset: offset) }
        defer { offset += count }
        return bytes[offset..<offset + count]
    }

    public mutating func skip(_ count: Int) throws(Truncated) { _ = try take(count) }

    public mutating func uint8() throws(Truncated) -> Int {
        guard offset < bytes.endIndex else { throw Truncated(offset: offset) }
        offset += 1
        return Int(bytes[offset - 1])
    }
    public mutating func uint16() throws(Truncated) -> Int { try unsigned(size: 2) }
    public mutating func uint24() throws(Truncated) -> Int { try unsigned(size: 3) }
    public mutating func uint32() throws(Truncated) -> Int { try unsigned(size: 4) }
    public mutating func int16() throws(Truncated) -> Int { try Int(Int16(truncatingIfNeeded: uint16())) }

    /// Seven bits a byte, low bits first.
    public mutating func varint() throws(Truncated) -> UInt64 {
        var value: UInt64 = 0
        for shift in stride(from: 0, to: 64, by: 7) {
            let byte = try uint8()
            value |= UInt64(byte & 0x7F) << shift
            if byte < 0x80 { return value }
        }
        throw Truncated(offset: offset)
    }

    private mutating func unsigned(size: Int) throws(Truncated) -> Int {
        try take(size).reversed().reduce(0) { $0 << 8 | Int($1) }
    }
}
