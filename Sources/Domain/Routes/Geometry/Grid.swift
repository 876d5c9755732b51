import Quantities

/// Finds the things near a place without looking at all of them.
public struct Grid<Item: Sendable>: Sendable {
    private let size: Double
    private var cells: [Int: [Item]] = [:]

    public init(cellSize: Double) { size = cellSize }

    public mutating func add(_ item: Item, covering points: [Point]) {
        for key in keys(points, margin: 0) { cells[key, default: []].append(item) }
    }

    /// An item may come more than once.
    public func items(near points: [Point], within margin: Double) -> [Item] {
        keys(points, margin: margin).flatMap { cells[$0] ?? [] }
    }

    private func keys(_ points: [Point], margin: Double) -> [Int] {
        let (low, high) = points.bounds
        func cell(_ value: Double) -> Int { Int(Int32(rounding: (value / size).rounded(.down))) }
        return (cell(low.x - margin)...cell(high.x + margin)).flatMap { x in
            (cell(low.y - margin)...cell(high.y + margin)).map { x &* 1_000_003 &+ $0 }
        }
    }
}
