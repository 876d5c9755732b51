extension FixedWidthInteger {
    public var littleEndianBytes: [UInt8] { withUnsafeBytes(of: littleEndian, Array.init) }

    public func hasBit(_ bit: Int) -> Bool { (self >> bit) & 1 == 1 }

    /// Nil where a format's "no value" marker stands.
    public func unless(_ markers: Self...) -> Self? { markers.contains(self) ? nil : self }
}

extension [UInt8] {
    public init?(hex: String) {
        let digits = hex.filter { !$0.isWhitespace }.map { $0.isASCII ? $0.hexDigitValue : nil }
        guard digits.count.isMultiple(of: 2) else { return nil }
        self.init()
        for index in stride(from: 0, to: digits.count, by: 2) {
            guard let high = digits[index], let low = digits[index + 1] else { return nil }
            append(UInt8(high << 4 | low))
        }
    }

    public var hex: String { map { ($0 < 16 ? "0" : "") + String($0, radix: 16) }.joined() }

    public mutating func append(varint: UInt64) {
        var rest = varint
        while rest >= 0x80 {
            append(UInt8(truncatingIfNeeded: rest) | 0x80)
            rest >>= 7
        }
        append(UInt8(rest))
    }
}
