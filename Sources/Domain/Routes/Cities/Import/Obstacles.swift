/// The buildings that a rider or the camera above them could hit.
struct Obstacles {
    private struct Footprint {
        let rings: [[Point]]
        /// Nothing outside this comes too close.
        let reach: BoundingBox
    }

    private static let headroomMetres = 5.0
    private static let clearanceMetres = 1.3

    private var footprints: [Footprint] = []
    private var grid = Grid<Int>(cellMetres: 60)

    init(_ buildings: [City.Building]) {
        for building in buildings where building.base < Self.headroomMetres {
            let box = BoundingBox(aroundRings: building.rings)
            grid.add(footprints.count, covering: box)
            footprints.append(Footprint(rings: building.rings, reach: box.widened(by: Self.clearanceMetres)))
        }
    }

    /// Whether the segment runs through one, or too close by.
    func block(_ segment: Segment) -> Bool {
        let box = segment.box
        return grid.items(near: box, within: Self.clearanceMetres).contains { index in
            let footprint = footprints[index]
            return box.overlaps(footprint.reach) && Self.isBlocked(segment, by: footprint.rings)
        }
    }

    private static func isBlocked(_ segment: Segment, by rings: [[Point]]) -> Bool {
        if segment.start.isInside(rings) { return true }
        return rings.contains { ring in
            ring.sides.contains { isBlocked(segment, byWall: $0) }
        }
    }

    /// The wall's end is left to the next wall, which starts there.
    private static func isBlocked(_ segment: Segment, byWall wall: Segment) -> Bool {
        if segment.crosses(wall) { return true }
        let gap = min(
            segment.distance(to: wall.start),
            wall.distance(to: segment.start),
            wall.distance(to: segment.end)
        )
        return gap < clearanceMetres
    }
}
