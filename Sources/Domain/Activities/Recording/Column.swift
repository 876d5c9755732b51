/// One channel's values, four bytes each. An element is nil where there was no reading.
public struct Column: RandomAccessCollection, Equatable, Sendable {
    /// Stands in `values` where there was no reading.
    static let absent = Int32.min

    /// `Int32.min` is "absent".
    public private(set) var values: [Int32]

    /// Takes `Int32.min` for "absent".
    public init(_ values: [Int32] = []) {
        self.values = values
    }

    /// A value that four bytes cannot hold takes the nearest that they can.
    public init(_ values: some Sequence<Int?>) {
        self.values = values.map(Self.cell)
    }

    init(repeating value: Int?, count: Int) {
        values = [Int32](repeating: Self.cell(value), count: count)
    }

    /// How many rows have a reading.
    public var knownCount: Int { values.count { $0 != Self.absent } }

    public var startIndex: Int { 0 }

    public var endIndex: Int { values.count }

    /// Nil for a second without a reading. The index must be in range.
    public subscript(index: Int) -> Int? {
        let cell = values[index]
        return cell == Self.absent ? nil : Int(cell)
    }

    mutating func append(_ value: Int?) {
        values.append(Self.cell(value))
    }

    mutating func set(_ value: Int?, at index: Int) {
        values[index] = Self.cell(value)
    }

    private static func cell(_ value: Int?) -> Int32 {
        guard let value else { return absent }
        return Swift.max(Int32(clamping: value), absent + 1)
    }
}
