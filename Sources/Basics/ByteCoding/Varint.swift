/// The layout of each byte of a variable-length integer, as Protocol Buffers have it.
@usableFromInline
enum Varint {
    @inlinable static var bitsPerByte: Int { 7 }
    @inlinable static var valueMask: UInt8 { 0x7F }
    @inlinable static var continuationBit: UInt8 { 0x80 }
}

extension [UInt8] {
    /// Appends seven bits a byte, low bits first, as `ByteCursor.varint()` reads them.
    @inlinable
    public mutating func append(varint: UInt64) {
        var rest = varint
        while rest > UInt64(Varint.valueMask) {
            append(UInt8(truncatingIfNeeded: rest) | Varint.continuationBit)
            rest >>= Varint.bitsPerByte
        }
        append(UInt8(rest))
    }
}
