/// The segments between a row of points, made one at a time, since a city has very many.
public struct Segments: Sequence, IteratorProtocol {
    private let points: [Point]
    private let count: Int
    private var index = 0

    fileprivate init(of points: [Point], count: Int) {
        self.points = points
        self.count = count
    }

    public mutating func next() -> Segment? {
        guard index < count else { return nil }
        let start = points[index]
        index += 1
        let end = index < points.count ? points[index] : points[0]
        return Segment(start, end)
    }
}

extension [Point] {
    /// From each point to the next.
    public var segments: Segments { Segments(of: self, count: count - 1) }

    /// Of a ring: from each point to the next, and from the last to the first.
    public var sides: Segments { Segments(of: self, count: count) }

    /// Of the line through them.
    public var length: Double {
        segments.reduce(0) { $0 + $1.length }
    }

    /// The place that far along the line through them, but never beyond its ends.
    public func point(at metres: Double) -> Point {
        var remaining = metres
        for segment in segments {
            guard remaining > segment.length else {
                return segment.start + segment.direction * Swift.max(0, remaining)
            }
            remaining -= segment.length
        }
        return last ?? .zero
    }
}
