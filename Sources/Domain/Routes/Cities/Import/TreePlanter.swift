import Quantities

/// Finds a city's trees: the mapped ones, and more strewn over woods, but none in a street or a house.
struct TreePlanter {
    /// A piece of street, with the strip along it that is kept free.
    private struct Clearing {
        let segment: Segment
        let halfWidth: Double
    }

    private static let vergeMetres = 1.5
    /// More than any street's half width and verge.
    private static let searchMetres = 8.0
    private static let squareMetresPerTree = 200.0
    private static let mostTreesPerWood = 1500
    private static let enoughTrees = 100_000

    private let obstacles: Obstacles
    private var clearings = Grid<Clearing>(cellMetres: 60)

    init(streets: StreetMap, obstacles: Obstacles) {
        self.obstacles = obstacles
        for street in streets.streets {
            let halfWidth = street.width / 2 + Self.vergeMetres
            for (index, segment) in street.points.segments.enumerated()
            where street.structure(ofSegment: index) != .tunnel {
                clearings.add(Clearing(segment: segment, halfWidth: halfWidth), covering: segment.box)
            }
        }
    }

    func trees(in data: MapData, areas: [City.Area]) -> [Point] {
        var random = SeededRandom(seed: 1)
        var trees = data.taggedNodes.filter { $0.tags["natural"] == "tree" }.map(\.point)
        for area in areas where area.kind == .wood {
            guard trees.count < Self.enoughTrees else { break }
            trees += Self.strew(over: area, using: &random)
        }
        return trees.filter(hasRoom)
    }

    private static func strew(over wood: City.Area, using random: inout SeededRandom) -> [Point] {
        let box = BoundingBox(aroundRings: wood.rings)
        let tries = min(mostTreesPerWood, Int(box.size.x * box.size.y / squareMetresPerTree))
        var trees: [Point] = []
        for _ in 0..<tries {
            let x = Double.random(in: box.low.x...box.high.x, using: &random)
            let y = Double.random(in: box.low.y...box.high.y, using: &random)
            let tree = Point(x, y).roundedToDecimetres
            if tree.isInside(wood.rings) {
                trees.append(tree)
            }
        }
        return trees
    }

    private func hasRoom(for tree: Point) -> Bool {
        let isInAStreet = clearings.items(near: tree, within: Self.searchMetres).contains { clearing in
            clearing.segment.distance(to: tree) < clearing.halfWidth
        }
        return !isInAStreet && !obstacles.block(Segment(tree, tree))
    }
}
