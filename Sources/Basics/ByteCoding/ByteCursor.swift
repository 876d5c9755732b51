/// The bytes ran out in the middle of a field.
public struct Truncated: Error, Equatable {
    /// The index at which the missing bytes should have begun.
    public let offset: Int
}

/// Reads little-endian fields and cannot overrun. A short packet is ordinary input.
public struct ByteCursor: Sendable {
    private let bytes: ArraySlice<UInt8>
    private var offset: Int

    public init(_ bytes: [UInt8]) {
        self.init(bytes[...])
    }

    public init(_ bytes: ArraySlice<UInt8>) {
        self.bytes = bytes
        offset = bytes.startIndex
    }

    /// How many bytes are still unread.
    public var remaining: Int { bytes.endIndex - offset }

    /// The next `count` bytes. If there are fewer, the cursor stays where it is.
    public mutating func take(_ count: Int) throws(Truncated) -> ArraySlice<UInt8> {
        guard count >= 0, count <= remaining else { throw Truncated(offset: offset) }
        let start = offset
        offset += count
        return bytes[start..<offset]
    }

    public mutating func skip(_ count: Int) throws(Truncated) {
        _ = try take(count)
    }

    public mutating func uint8() throws(Truncated) -> Int {
        guard offset < bytes.endIndex else { throw Truncated(offset: offset) }
        let byte = bytes[offset]
        offset += 1
        return Int(byte)
    }

    public mutating func uint16() throws(Truncated) -> Int {
        try unsigned(size: 2)
    }

    public mutating func uint24() throws(Truncated) -> Int {
        try unsigned(size: 3)
    }

    public mutating func uint32() throws(Truncated) -> Int {
        try unsigned(size: 4)
    }

    public mutating func int16() throws(Truncated) -> Int {
        let bits = try uint16()
        return Int(Int16(truncatingIfNeeded: bits))
    }

    /// Reads seven bits a byte, low bits first. One that does not end within 64 bits counts as truncated.
    public mutating func varint() throws(Truncated) -> UInt64 {
        var value: UInt64 = 0
        for shift in stride(from: 0, to: UInt64.bitWidth, by: Varint.bitsPerByte) {
            let byte = try UInt8(truncatingIfNeeded: uint8())
            value |= UInt64(byte & Varint.valueMask) << shift
            let isLast = byte & Varint.continuationBit == 0
            if isLast {
                return value
            }
        }
        throw Truncated(offset: offset)
    }

    private mutating func unsigned(size: Int) throws(Truncated) -> Int {
        let field = try take(size)
        var value = 0
        for byte in field.reversed() {
            value = value << 8 | Int(byte)
        }
        return value
    }
}
