extension Collection {
    /// Nil where there is no such index.
    @inlinable
    public subscript(safe index: Index) -> Element? {
        guard index >= startIndex, index < endIndex else { return nil }
        return self[index]
    }
}

extension Collection<Double> {
    /// Nil for an empty collection.
    @inlinable
    public var mean: Double? {
        guard !isEmpty else { return nil }
        return reduce(0, +) / Double(count)
    }
}

extension Collection<Int> {
    /// Nil for an empty collection.
    @inlinable
    public var mean: Double? {
        guard !isEmpty else { return nil }
        return Double(reduce(0, +)) / Double(count)
    }
}

extension Array where Element: Comparable {
    /// From the lowest to the highest. Nil if there are none.
    package var extent: ClosedRange<Element>? {
        guard let lowest = self.min(), let highest = self.max(), lowest <= highest else { return nil }
        return lowest...highest
    }
}

extension Collection<Int?> {
    /// The values that are there. It is `compactMap`, without the cost of growing an array.
    @inlinable
    public var known: [Int] {
        var values: [Int] = []
        values.reserveCapacity(count)
        for case let value? in self {
            values.append(value)
        }
        return values
    }
}
