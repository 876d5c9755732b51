extension [Point] {
    /// Of a ring, in square metres. It is negative if the ring runs clockwise.
    public var signedArea: Double {
        sides.reduce(0) { $0 + $1.start.cross($1.end) } / 2
    }

    /// The part of a ring that lies in the box. Where that falls into pieces, they hang together along the box's edge.
    public func clipped(to box: BoundingBox) -> [Point] {
        box.corners.sides.reduce(self) { ring, edge in ring.clipped(toLeftOf: edge) }
    }

    private func clipped(toLeftOf edge: Segment) -> [Point] {
        var kept: [Point] = []
        for side in sides {
            let startDepth = edge.span.cross(side.start - edge.start)
            let endDepth = edge.span.cross(side.end - edge.start)
            if startDepth >= 0 {
                kept.append(side.start)
            }
            if (startDepth >= 0) != (endDepth >= 0) {
                kept.append(side.start.mixed(with: side.end, startDepth / (startDepth - endDepth)))
            }
        }
        return kept
    }
}
