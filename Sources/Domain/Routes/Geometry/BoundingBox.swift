/// The smallest upright rectangle that holds some points.
public struct BoundingBox: Sendable {
    /// The south-west corner.
    public let low: Point
    /// The north-east corner.
    public let high: Point

    private init(low: Point, high: Point) {
        self.low = low
        self.high = high
    }

    public init(_ point: Point) {
        self.init(low: point, high: point)
    }

    /// With no points it is the origin alone.
    public init(around points: [Point]) {
        self.init(points.first ?? .zero)
        for point in points {
            self = including(point)
        }
    }

    public init(aroundRings rings: [[Point]]) {
        self.init(around: Array(rings.joined()))
    }

    /// Its width and height.
    public var size: Point { high - low }

    public var centre: Point { (low + high) * 0.5 }

    /// Anticlockwise from the south-west.
    public var corners: [Point] { [low, Point(high.x, low.y), high, Point(low.x, high.y)] }

    public func holds(_ point: Point) -> Bool {
        (low.x...high.x).contains(point.x) && (low.y...high.y).contains(point.y)
    }

    func including(_ point: Point) -> BoundingBox {
        BoundingBox(
            low: Point(min(low.x, point.x), min(low.y, point.y)),
            high: Point(max(high.x, point.x), max(high.y, point.y))
        )
    }

    public func widened(by margin: Double) -> BoundingBox {
        BoundingBox(low: low - Point(margin, margin), high: high + Point(margin, margin))
    }

    public func overlaps(_ other: BoundingBox) -> Bool {
        let overlapsEastward = low.x < other.high.x && high.x > other.low.x
        let overlapsNorthward = low.y < other.high.y && high.y > other.low.y
        return overlapsEastward && overlapsNorthward
    }
}
