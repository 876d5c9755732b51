extension FixedWidthInteger {
    /// The value's bytes, lowest first.
    @inlinable
    public var littleEndianBytes: [UInt8] {
        withUnsafeBytes(of: littleEndian, Array.init)
    }

    /// Whether the bit is set. Bit 0 is the lowest.
    @inlinable
    public func hasBit(_ bit: Int) -> Bool {
        (self >> bit) & 1 == 1
    }

    /// The value, or nil if it is one of a format's markers for "no value".
    @inlinable
    public func unless(_ markers: Self...) -> Self? {
        markers.contains(self) ? nil : self
    }
}
