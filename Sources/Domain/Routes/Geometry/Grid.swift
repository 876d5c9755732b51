import Quantities

/// Finds the things near a place without looking at all of them.
public struct Grid<Item: Sendable>: Sendable {
    private let cellMetres: Double
    private var cells: [Int: [Item]] = [:]

    public init(cellMetres: Double) {
        self.cellMetres = cellMetres
    }

    /// Files the item under every cell that the box touches.
    public mutating func add(_ item: Item, covering box: BoundingBox) {
        for key in keys(covering: box) {
            cells[key, default: []].append(item)
        }
    }

    /// Some may lie further off than the margin, and an item may come more than once.
    public func items(near box: BoundingBox, within margin: Double) -> [Item] {
        keys(covering: box.widened(by: margin)).flatMap { cells[$0] ?? [] }
    }

    /// Some may lie further off than the margin, and an item may come more than once.
    public func items(near point: Point, within margin: Double) -> [Item] {
        items(near: BoundingBox(point), within: margin)
    }

    private func keys(covering box: BoundingBox) -> [Int] {
        let keysPerColumn = 1_000_003
        var keys: [Int] = []
        for column in cell(at: box.low.x)...cell(at: box.high.x) {
            for row in cell(at: box.low.y)...cell(at: box.high.y) {
                keys.append(column &* keysPerColumn &+ row)
            }
        }
        return keys
    }

    private func cell(at metres: Double) -> Int {
        Int(Int32(rounding: (metres / cellMetres).rounded(.down)))
    }
}
