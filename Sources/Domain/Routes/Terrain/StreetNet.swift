/// A city's streets as spots about ten metres apart, each tied to its neighbours, for working out their heights.
struct StreetNet {
    struct Spot {
        let point: Point
        /// A spot where a bridge or a tunnel meets an open street is open.
        var structure: StreetMap.Structure
        var halfWidth: Double
    }

    private struct Tie {
        let spot: Int
        let metres: Double
    }

    private static let spacing = 10.0
    /// Streets whose kerbs are nearer than this share one level, as the two halves of an avenue do.
    private static let sharedVergeMetres = 3.0
    /// Where two streets cross, their nearest spots may be this far from kerb to kerb.
    private static let collisionMetres = 5.0
    private static let clearanceMetres = 5.4
    private static let searchMetres = 16.0
    /// More are found only in a map that draws streets on top of each other.
    private static let mostTies = 20
    private static let mostSpotsInACell = 80
    private static let spanningRounds = 300

    /// The junctions come first, by their numbers.
    private(set) var spots: [Spot]
    private var ties: [[Tie]]
    /// The spots of each street, from its first point to its last.
    private var rows: [[Int]] = []
    private var heights: [Double] = []

    var profiles: [[Double]] { rows.map { $0.map { heights[$0] } } }

    init(_ map: StreetMap) {
        spots = map.leaving.indices.map { Self.spot(atJunction: $0, of: map) }
        ties = spots.map { _ in [] }
        for (street, metres) in zip(map.streets, map.lengths) {
            add(street, metres: metres)
        }
        tieStreets(within: Self.sharedVergeMetres) { [spots] in
            spots[$0].structure == .open && spots[$1].structure == .open
        }
    }

    // MARK: Heights

    /// The land says nothing of a bridge or a tunnel. Those, and spots that it does not know, take the height of the
    /// nearest spot that it does.
    mutating func rest(on land: [Double?]) {
        var found = zip(spots, land).map { spot, height in spot.structure == .open ? height : nil }
        var queue = found.indices.filter { found[$0] != nil }[...]
        while let index = queue.popFirst() {
            for tie in ties[index] where found[tie.spot] == nil {
                found[tie.spot] = found[index]
                queue.append(tie.spot)
            }
        }
        heights = found.map { $0 ?? 0 }
    }

    mutating func smooth(rounds: Int) {
        for _ in 0..<rounds {
            heights = heights.indices.map { (heights[$0] + heightBetweenNeighbours(of: $0)) / 2 }
        }
    }

    /// Each runs as straight as it can between its ends.
    mutating func spanBridgesAndTunnels() {
        let free = spots.indices.filter { spots[$0].structure != .open }
        // To overshoot settles a long chain in far fewer rounds.
        let overshoot = 1.9
        for _ in 0..<Self.spanningRounds {
            for index in free {
                heights[index] += overshoot * (heightBetweenNeighbours(of: index) - heights[index])
            }
        }
    }

    /// Where a tunnel would lie in the open it dives, as far as a ramp from its mouths lets it.
    mutating func sinkTunnels(to depths: [Double?], atGrade grade: Double) {
        let mouths = spots.indices.map { spots[$0].structure == .tunnel ? Double.infinity : -heights[$0] }
        let deepest = lowestCones(over: mouths, grade: grade).map { -$0 }
        for index in spots.indices where spots[index].structure == .tunnel {
            guard let depth = depths[index] else { continue }
            heights[index] = min(heights[index], max(depth, deepest[index]))
        }
    }

    /// A map gives no heights for its layers. Where one street would cut through another's roof, they meet instead.
    mutating func tieStreetsThatCollide() {
        tieStreets(within: Self.collisionMetres) { [heights] in abs(heights[$0] - heights[$1]) < Self.clearanceMetres }
    }

    mutating func raise(to floor: Double) {
        heights = heights.map { max($0, floor) }
    }

    /// Half way between the heights that only cutting would give, and those that only filling would.
    mutating func limitGrades(to grade: Double) {
        let cut = lowestCones(over: heights, grade: grade)
        let filled = lowestCones(over: heights.map { -$0 }, grade: grade).map { -$0 }
        heights = zip(cut, filled).map { ($0 + $1) / 2 }
    }

    /// Lowers each value until it is no more above any other than that grade allows.
    private func lowestCones(over values: [Double], grade: Double) -> [Double] {
        var lowered = values
        var isQueued = values.map { _ in true }
        var queue = values.indices.sorted { values[$0] < values[$1] }[...]
        while let index = queue.popFirst() {
            isQueued[index] = false
            for tie in ties[index] where lowered[tie.spot] > lowered[index] + grade * tie.metres + 1e-6 {
                lowered[tie.spot] = lowered[index] + grade * tie.metres
                guard !isQueued[tie.spot] else { continue }
                isQueued[tie.spot] = true
                queue.append(tie.spot)
            }
        }
        return lowered
    }

    private func heightBetweenNeighbours(of index: Int) -> Double {
        var sum = 0.0
        var weights = 0.0
        for tie in ties[index] {
            sum += heights[tie.spot] / tie.metres
            weights += 1 / tie.metres
        }
        return weights > 0 ? sum / weights : heights[index]
    }

    // MARK: Weaving

    private static func spot(atJunction junction: Int, of map: StreetMap) -> Spot {
        let widths = map.leaving[junction].map { map.street($0).width }
        return Spot(
            point: map.point(ofJunction: junction) ?? .zero,
            structure: map.structure(atJunction: junction),
            halfWidth: (widths.max() ?? 0) / 2
        )
    }

    private mutating func add(_ street: StreetMap.Street, metres: Double) {
        let steps = Int((metres / Self.spacing).rounded(.up))
        let spacing = metres / Double(steps)
        var row = [street.from]
        for (point, structure) in street.samples(at: (1..<steps).map { spacing * Double($0) }) {
            row.append(spots.count)
            spots.append(Spot(point: point, structure: structure, halfWidth: street.width / 2))
            ties.append([])
        }
        row.append(street.to)
        for (first, second) in zip(row, row.dropFirst()) {
            tie(first, to: second, metres: spacing)
        }
        rows.append(row)
    }

    /// `gap` is from kerb to kerb.
    private mutating func tieStreets(within gap: Double, if shareALevel: (Int, Int) -> Bool) {
        var grid = Grid<Int>(cellMetres: 2 * Self.searchMetres)
        for (index, spot) in spots.enumerated() {
            for other in grid.items(near: spot.point, within: Self.searchMetres) {
                let metres = spots[other].point.distance(to: spot.point)
                let touches = metres < spot.halfWidth + spots[other].halfWidth + gap
                let isTied = ties[index].contains { $0.spot == other }
                guard touches, !isTied, ties[index].count < Self.mostTies, shareALevel(index, other) else { continue }
                tie(index, to: other, metres: max(1, metres))
            }
            if grid.items(near: spot.point, within: 0).count < Self.mostSpotsInACell {
                grid.add(index, covering: BoundingBox(spot.point))
            }
        }
    }

    private mutating func tie(_ first: Int, to second: Int, metres: Double) {
        ties[first].append(Tie(spot: second, metres: metres))
        ties[second].append(Tie(spot: first, metres: metres))
    }
}

extension StreetMap {
    /// Open, unless all its streets are tunnels there, or all are bridges.
    public func structure(atJunction junction: Int) -> Structure {
        let structures = leaving[junction].map { street($0).structure(at: $0.isForward ? 0 : .infinity) }
        return Set(structures).count == 1 ? structures[0] : .open
    }
}
