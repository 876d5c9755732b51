import Quantities

/// Makes the sea from a map's coastline, which has land on its left and is only a line.
struct Coast {
    /// A stretch of coast from the frame to the frame. Its ends are given in sides of the frame, clockwise from the
    /// north-west corner.
    private struct Shore {
        let points: [Point]
        let entry: Double
        let exit: Double
    }

    /// The sea reaches this far beyond the map, which is out of sight.
    private static let marginMetres = 30_000.0
    /// A coast may end this far inside the streets' own bounds, as it does where an extract was cut.
    private static let deepestLooseEndMetres = 600.0
    /// Piers and moles stand in the sea, so a few streets do.
    private static let mostShareFlooded = 0.03
    private static let mostTests = 400
    private static let mostShores = 200

    private let town: BoundingBox
    private let frame: BoundingBox
    private let streets: StreetMap

    init(beside streets: StreetMap) {
        self.streets = streets
        town = streets.bounds
        frame = town.widened(by: Self.marginMetres)
    }

    /// The sea's rings run clockwise, and its islands' anticlockwise. A flooded city is worse than a dry harbour,
    /// so a coast that makes no sense gives no sea.
    func sea(in data: MapData) -> [[Point]] {
        let lines = Self.joined(Self.pieces(in: data))
        let rings = lines.filter { $0.first == $0.last }.compactMap { data.points($0.dropLast()) }
        let open = lines.filter { $0.first != $0.last }.compactMap { data.points($0) }
        guard !lines.isEmpty, open.count <= Self.mostShores else { return [] }

        let shores = open.compactMap(shore)
        guard shores.count == open.count, let waters = waters(between: shores) else { return [] }
        let isAllSea = shores.isEmpty && rings.contains { $0.signedArea > 0 }
        let sea = (isAllSea ? [frame.corners.reversed()] : waters) + rings
        return floodsTheTown(sea) ? [] : sea
    }

    // MARK: Joining the ways

    /// A way is cut where the extract lacks its nodes.
    private static func pieces(in data: MapData) -> [[Int]] {
        let coastlines = data.ways.filter { $0.tags["natural"] == "coastline" }
        let pieces = coastlines.flatMap { way in way.nodes.split { data.nodes[$0] == nil } }
        return pieces.filter { $0.count >= 2 }.map(Array.init)
    }

    /// End to start. None is turned round, since its direction says where the sea is.
    private static func joined(_ pieces: [[Int]]) -> [[Int]] {
        var byStart = Dictionary(pieces.map { ($0[0], $0) }) { first, _ in first }
        let ends = Set(pieces.compactMap(\.last))
        let starts = pieces.map { $0[0] }
        var lines: [[Int]] = []
        // What is left after the lines with a beginning is rings.
        for start in starts.filter({ !ends.contains($0) }) + starts {
            guard var line = byStart.removeValue(forKey: start) else { continue }
            while let end = line.last, let next = byStart.removeValue(forKey: end) {
                line += next.dropFirst()
            }
            lines.append(line)
        }
        return lines
    }

    // MARK: Closing the rings

    private func shore(along line: [Point]) -> Shore? {
        guard let entry = line.first.flatMap(pointOnFrame), let exit = line.last.flatMap(pointOnFrame) else {
            return nil
        }
        return Shore(points: [entry] + line + [exit], entry: position(of: entry), exit: position(of: exit))
    }

    /// Straight out from the town's nearest edge. Nil for a point that is deep inside the town.
    private func pointOnFrame(beyond point: Point) -> Point? {
        let ways = [
            (depth: town.high.y - point.y, end: Point(point.x, frame.high.y)),
            (depth: town.high.x - point.x, end: Point(frame.high.x, point.y)),
            (depth: point.y - town.low.y, end: Point(point.x, frame.low.y)),
            (depth: point.x - town.low.x, end: Point(frame.low.x, point.y)),
        ]
        guard let nearest = ways.min(by: { $0.depth < $1.depth }) else { return nil }
        return nearest.depth < Self.deepestLooseEndMetres ? nearest.end : nil
    }

    private func position(of point: Point) -> Double {
        let east = (point.x - frame.low.x) / frame.size.x
        let north = (point.y - frame.low.y) / frame.size.y
        if point.y == frame.high.y { return east }
        if point.x == frame.high.x { return 2 - north }
        if point.y == frame.low.y { return 3 - east }
        return 3 + north
    }

    /// From where a shore leaves, the sea follows the frame clockwise to where the next comes in.
    /// Nil unless exits and entries take turns.
    private func waters(between shores: [Shore]) -> [[Point]]? {
        func sides(from start: Double, to end: Double) -> Double { end >= start ? end - start : end - start + 4 }

        let following = shores.map { shore in
            let gaps = shores.map { sides(from: shore.exit, to: $0.entry) }
            return gaps.indices.min { gaps[$0] < gaps[$1] } ?? 0
        }
        guard Set(following).count == shores.count else { return nil }

        let clockwiseCorners = Array(frame.corners.reversed())
        var waiting = Set(shores.indices)
        var rings: [[Point]] = []
        while var index = waiting.min() {
            var ring: [Point] = []
            while waiting.remove(index) != nil {
                let exit = shores[index].exit
                let end = exit + sides(from: exit, to: shores[following[index]].entry)
                let passed = stride(from: exit.rounded(.down) + 1, to: end, by: 1)
                ring += shores[index].points + passed.map { clockwiseCorners[Int($0) % 4] }
                index = following[index]
            }
            rings.append(ring)
        }
        return rings
    }

    private func floodsTheTown(_ sea: [[Point]]) -> Bool {
        let onLand = streets.streets.filter { $0.structures.isEmpty }
        let tested = stride(from: 0, to: onLand.count, by: 1 + onLand.count / Self.mostTests).map { onLand[$0].points }
        let flooded = tested.count { $0.point(at: $0.length / 2).isInside(sea) }
        return Double(flooded) > Self.mostShareFlooded * Double(tested.count)
    }
}
