import Quantities

/// Streets to ride, and what stands beside them. The coded form is stored.
public struct City: Codable, Sendable {
    public struct Building: Codable, Sendable {
        public let rings: [[Point]]
        public let base: Double
        public let height: Double
    }

    public struct Area: Codable, Sendable {
        /// Later ones lie on top.
        public enum Kind: String, CaseIterable, Codable, Sendable { case square, grass, wood, water }

        public let kind: Kind
        public let rings: [[Point]]
    }

    public var name: String
    public let streets: StreetMap
    public let buildings: [Building]
    public let areas: [Area]
    public let trees: [Point]

    init(name: String, streets: StreetMap, buildings: [Building], areas: [Area], trees: [Point]) {
        self.name = name
        self.streets = streets
        self.buildings = buildings
        self.areas = areas
        self.trees = trees
    }

    /// Streets with nothing beside them, which is all that a capture holds.
    public init(bare streets: StreetMap) { (name, self.streets, buildings, areas, trees) = ("", streets, [], [], []) }

    init(_ data: MapData, name: String) throws(Problem) {
        self.name = name
        let closed = data.ways.filter { $0.nodes.count >= 4 && $0.nodes.first == $0.nodes.last && !$0.tags.isEmpty }
        let shapes =
            closed.compactMap { way in data.points(Array(way.nodes.dropLast())).map { (rings: [$0], tags: way.tags) } }
            + data.multipolygons.compactMap { relation in
                data.rings(of: relation.ways).map { (rings: $0, tags: relation.tags) }
            }
        buildings = shapes.compactMap { Building(rings: $0.rings, tags: $0.tags) }
        areas = shapes.compactMap { shape in Area.Kind(tags: shape.tags).map { Area(kind: $0, rings: shape.rings) } }
        let obstacles = Obstacles(buildings)
        streets = try StreetBuilder(data, obstacles: obstacles).build()
        trees = Self.trees(in: data, areas: areas, streets: streets, obstacles: obstacles)
    }

    /// The mapped ones, and more strewn over woods, but none in a street or a house.
    private static func trees(in data: MapData, areas: [Area], streets: StreetMap, obstacles: Obstacles) -> [Point] {
        var random = SeededRandom(seed: 1)
        var trees = data.taggedNodes.filter { $0.tags["natural"] == "tree" }.map(\.point)
        for wood in areas where wood.kind == .wood && trees.count < 100_000 {
            let (low, high) = wood.rings.flatMap(\.self).bounds
            let tries = (0..<min(1500, Int((high.x - low.x) * (high.y - low.y) / 200))).map { _ in
                Point(.random(in: low.x...high.x, using: &random), .random(in: low.y...high.y, using: &random)).stored
            }
            trees += tries.filter { $0.isInside(wood.rings) }
        }
        var stretches = Grid<(Point, Point, Double)>(cellSize: 60)
        for street in streets.streets {
            for (a, b) in zip(street.points, street.points.dropFirst()) {
                stretches.add((a, b, street.width), covering: [a, b])
            }
        }
        return trees.filter { tree in
            !stretches.items(near: [tree], within: 8).contains { tree.distance(toStretch: $0.0, $0.1) < $0.2 / 2 + 1.5 }
                && !obstacles.block(tree, tree)
        }
    }
}

extension City.Building {
    fileprivate init?(rings: [[Point]], tags: [String: String]) {
        func metres(_ key: String, times scale: Double = 1) -> Double? {
            guard let text = tags[key], let value = Double(typed: text.prefix { $0.isNumber || $0 == "." || $0 == "," })
            else { return nil }
            return min(900, value * scale * (text.contains("'") || text.contains("ft") ? 0.3048 : 1))
        }
        let (low, high) = rings.flatMap(\.self).bounds
        guard let kind = tags["building"], kind != "no", kind != "roof", tags["location"] != "underground",
            tags["layer"]?.hasPrefix("-") != true,
            (high - low).length < 2000
        else { return nil }
        // Most have no height. A guess that follows from the outline keeps a street from looking sawn off.
        let guess =
            (high - low).length < 14
            ? 3.5 : (high - low).length < 25 ? 8 : 12 + Double(abs(Int(rounding: low.x * 10)) % 4) * 3
        let height = max(2.5, metres("height") ?? metres("building:levels", times: 3.2) ?? guess)
        let base = min(height - 1, metres("min_height") ?? metres("building:min_level", times: 3.2) ?? 0)
        self.init(rings: rings, base: base.rounded(places: 1), height: height.rounded(places: 1))
    }
}

extension City.Area.Kind {
    fileprivate init?(tags: [String: String]) {
        let words = ["natural", "leisure", "landuse", "waterway"].compactMap { tags[$0] }
        if words.contains(where: ["water", "riverbank", "reservoir", "basin", "bay"].contains) {
            self = .water
        } else if words.contains(where: ["wood", "forest"].contains) {
            self = .wood
        } else if words.contains(
            where: [
                "park", "garden", "grass", "meadow", "pitch", "playground", "cemetery", "scrub", "grassland",
                "village_green", "recreation_ground", "farmland",
            ].contains)
        {
            self = .grass
        } else if tags["highway"] == "pedestrian", tags["area"] == "yes" || tags["type"] == "multipolygon" {
            self = .square
        } else {
            return nil
        }
    }
}

/// The buildings that a rider or the camera above them could hit.
public struct Obstacles {
    private static let (headroom, clearance) = (5.0, 1.3)

    private let solids: [(rings: [[Point]], low: Point, high: Point)]
    private var grid = Grid<Int>(cellSize: 60)

    public init(_ buildings: [City.Building]) {
        solids = buildings.filter { $0.base < Self.headroom }.map { building in
            let (low, high) = building.rings.flatMap(\.self).bounds
            return (building.rings, low, high)
        }
        for (index, solid) in solids.enumerated() { grid.add(index, covering: [solid.low, solid.high]) }
    }

    /// Whether the stretch runs through one, or too close by.
    public func block(_ a: Point, _ b: Point) -> Bool {
        let (low, high) = [a, b].bounds
        let margin = Self.clearance
        return grid.items(near: [a, b], within: margin).contains { index in
            let solid = solids[index]
            guard low.x < solid.high.x + margin, high.x > solid.low.x - margin, low.y < solid.high.y + margin,
                high.y > solid.low.y - margin
            else { return false }
            return a.isInside(solid.rings)
                || solid.rings.contains { ring in
                    zip(ring, ring.dropFirst() + ring.prefix(1)).contains { c, d in
                        let crosses =
                            (b - a).cross(c - a) * (b - a).cross(d - a) < 0
                            && (d - c).cross(a - c) * (d - c).cross(b - c) < 0
                        return crosses
                            || min(
                                c.distance(toStretch: a, b), a.distance(toStretch: c, d), b.distance(toStretch: c, d))
                                < margin
                    }
                }
        }
    }
}
