import Routes

/// The ground that one tile covers. Its north and east edges belong to its neighbours.
struct Tile {
    let low: Point
    let high: Point

    init(x: Int, y: Int, sideMetres: Double) {
        low = Point(Double(x), Double(y)) * sideMetres
        high = low + Point(sideMetres, sideMetres)
    }

    var box: BoundingBox { BoundingBox(around: [low, high]) }

    func holds(_ point: Point) -> Bool {
        touches(BoundingBox(point))
    }

    /// Whether any of their bounding box lies in it.
    func touches(_ points: [Point]) -> Bool {
        touches(BoundingBox(around: points))
    }

    func touches(_ box: BoundingBox) -> Bool {
        let overlapsEastward = box.low.x < high.x && box.high.x >= low.x
        let overlapsNorthward = box.low.y < high.y && box.high.y >= low.y
        return overlapsEastward && overlapsNorthward
    }
}
