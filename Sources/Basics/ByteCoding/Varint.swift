/// The layout of each byte of a variable-length integer, as Protocol Buffers have it.
enum Varint {
    static let bitsPerByte = 7
    static let valueMask: UInt8 = 0x7F
    static let continuationBit: UInt8 = 0x80
}

extension [UInt8] {
    /// Appends seven bits a byte, low bits first, as `ByteCursor.varint()` reads them.
    public mutating func append(varint: UInt64) {
        var rest = varint
        while rest > UInt64(Varint.valueMask) {
            append(UInt8(truncatingIfNeeded: rest) | Varint.continuationBit)
            rest >>= Varint.bitsPerByte
        }
        append(UInt8(rest))
    }
}
