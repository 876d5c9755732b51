/// Unpacks `FITRecord.compressedSpeedAndDistance`: twelve bits of speed, and twelve of a distance that wraps.
/// Give it every record, in order.
public struct FITCompressedMotion: Sendable {
    /// What one record says.
    public struct Reading: Sendable {
        public let millimetresPerSecond: Int
        /// Since the start.
        public let centimetres: Int
    }

    private static let twelveBits = 0xFFF
    private static let invalid: [UInt8] = [0xFF, 0xFF, 0xFF]

    /// In sixteenths of a metre.
    private var total = 0

    public init() {}

    /// Nil if the record has no valid reading.
    public mutating func read(_ record: FITMessage<FITRecord>) -> Reading? {
        let bytes = Array(record.rawBytes(.compressedSpeedAndDistance))
        guard bytes.count == Self.invalid.count, bytes != Self.invalid else { return nil }
        let bits = Int(bytes[0]) | Int(bytes[1]) << 8 | Int(bytes[2]) << 16
        let centimetresPerSecond = bits & Self.twelveBits
        let wrappedTotal = bits >> 12
        total += (wrappedTotal - total) & Self.twelveBits
        return Reading(millimetresPerSecond: centimetresPerSecond * 10, centimetres: total * 100 / 16)
    }
}
