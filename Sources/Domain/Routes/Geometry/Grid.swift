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
        var items: [Item] = []
        for key in keys(covering: box.widened(by: margin)) {
            items += cells[key] ?? []
        }
        return items
    }

    /// Some may lie further off than the margin, and an item may come more than once.
    public func items(near point: Point, within margin: Double) -> [Item] {
        items(near: BoundingBox(point), within: margin)
    }

    private func keys(covering box: BoundingBox) -> [Int] {
        let keysPerColumn = 1_000_003
        let columns = cell(at: box.low.x)...cell(at: box.high.x)
        let rows = cell(at: box.low.y)...cell(at: box.high.y)
        var keys: [Int] = []
        keys.reserveCapacity(columns.count * rows.count)
        for column in columns {
            for row in rows {
                keys.append(column &* keysPerColumn &+ row)
            }
        }
        return keys
    }

    private func cell(at metres: Double) -> Int {
        Int(Int32(rounding: (metres / cellMetres).rounded(.down)))
    }
}
