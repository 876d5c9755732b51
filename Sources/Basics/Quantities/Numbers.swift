extension FixedWidthInteger {
    /// Never traps: a value out of range takes the nearest bound, and NaN becomes zero.
    public init(rounding value: Double) {
        self = Self(exactly: value.rounded()) ?? (value.isNaN ? 0 : value < 0 ? .min : .max)
    }
}

extension Comparable {
    public func clamped(to range: ClosedRange<Self>) -> Self { min(max(self, range.lowerBound), range.upperBound) }
}

extension Double {
    /// A number as a person types it, with a point or a comma for its decimals.
    public init?(typed text: some StringProtocol) {
        let digits = String(text.filter { !$0.isWhitespace }.map { $0 == "," ? "." : $0 })
        guard digits.allSatisfy("0123456789.+-".contains), let value = Double(digits), value.isFinite else {
            return nil
        }
        self = value
    }
    public func rounded(places: Int) -> Double {
        let scale = (0..<places).reduce(1.0) { scale, _ in scale * 10 }
        return (self * scale).rounded() / scale
    }
}

extension Collection {
    public subscript(safe index: Index) -> Element? { index >= startIndex && index < endIndex ? self[index] : nil }
}

extension Collection<Double> {
    public var mean: Double? { isEmpty ? nil : reduce(0, +) / Double(count) }
}

extension Collection<Int> {
    public var mean: Double? { isEmpty ? nil : Double(reduce(0, +)) / Double(count) }
}
