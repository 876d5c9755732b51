extension FixedWidthInteger {
    /// Never traps: a value out of range takes the nearest bound, and NaN becomes zero.
    @inlinable
    public init(rounding value: Double) {
        let rounded = value.rounded()
        // `Int` has a conversion of its own, which is many times quicker than the generic one.
        if let whole = Int(exactly: rounded) {
            self.init(clamping: whole)
        } else if let exact = Self(exactly: rounded) {
            self = exact
        } else if value.isNaN {
            self = 0
        } else {
            self = value < 0 ? .min : .max
        }
    }
}

extension Comparable {
    /// The nearest value that lies in `range`.
    @inlinable
    public func clamped(to range: ClosedRange<Self>) -> Self {
        min(max(self, range.lowerBound), range.upperBound)
    }
}

extension Double {
    /// A number as a person types it, with a point or a comma for its decimals.
    public init?(typed text: some StringProtocol) {
        let unspaced = text.filter { !$0.isWhitespace }
        let plain = String(unspaced.map { $0 == "," ? "." : $0 })
        // `Double` alone would also take "nan", "1e9" and "0x10".
        guard plain.allSatisfy("0123456789.+-".contains) else { return nil }
        guard let value = Double(plain), value.isFinite else { return nil }
        self = value
    }

    /// Rounded to that many decimal places.
    public func rounded(places: Int) -> Double {
        var scale = 1.0
        for _ in 0..<places {
            scale *= 10
        }
        return (self * scale).rounded() / scale
    }
}
