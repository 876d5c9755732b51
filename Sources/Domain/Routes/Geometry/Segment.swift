import Quantities

/// The straight line between two points.
public struct Segment: Sendable {
    public let start: Point
    public let end: Point

    public init(_ start: Point, _ end: Point) {
        self.start = start
        self.end = end
    }

    /// From its start to its end.
    public var span: Point { end - start }

    public var length: Double { span.length }

    /// One metre long.
    public var direction: Point { span.unit }

    public var box: BoundingBox { BoundingBox(start).including(end) }

    /// How much of the way along it the place nearest to the point lies, from 0 to 1.
    public func share(nearestTo point: Point) -> Double {
        let share = (point - start).dot(span) / max(span.dot(span), 1e-9)
        return share.clamped(to: 0...1)
    }

    /// From its nearest place, which may be one of its ends.
    public func distance(to point: Point) -> Double {
        (point - start - span * share(nearestTo: point)).length
    }

    /// To touch is not to cross.
    func crosses(_ other: Segment) -> Bool {
        separatesEnds(of: other) && other.separatesEnds(of: self)
    }

    /// Whether a ray that runs east from the point meets it.
    func passesEast(of point: Point) -> Bool {
        guard (start.y > point.y) != (end.y > point.y) else { return false }
        let share = (point.y - start.y) / (end.y - start.y)
        return point.x < start.x + share * (end.x - start.x)
    }

    private func separatesEnds(of other: Segment) -> Bool {
        span.cross(other.start - start) * span.cross(other.end - start) < 0
    }
}
