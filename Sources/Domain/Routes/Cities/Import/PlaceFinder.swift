/// Finds where a courier can be sent: named shops and sights, each at its nearest junction.
struct PlaceFinder {
    private struct Corner {
        let junction: Int
        let point: Point
    }

    private static let destinationKeys = ["amenity", "shop", "tourism"]
    private static let furthestFromCornerMetres = 70.0
    /// A map with fewer makes do with its street corners.
    private static let enoughPlaces = 8

    private let streets: [StreetMap.Street]
    private var corners = Grid<Corner>(cellMetres: 100)

    init(streets: [StreetMap.Street]) {
        self.streets = streets
        for street in streets {
            let corner = Corner(junction: street.from, point: street.points[0])
            corners.add(corner, covering: BoundingBox(corner.point))
        }
    }

    func places(in data: MapData) -> [StreetMap.Place] {
        var places: [StreetMap.Place] = []
        var takenJunctions: Set<Int> = []
        for node in data.taggedNodes + Self.namedWays(in: data) where Self.isDestination(node.tags) {
            guard let junction = nearestJunction(to: node.point) else { continue }
            guard takenJunctions.insert(junction).inserted else { continue }
            places.append(StreetMap.Place(name: node.tags.shortName, junction: junction))
        }
        if places.count < Self.enoughPlaces {
            places += streets.map(Self.corner)
        }
        return places
    }

    /// Each stands at its first node.
    private static func namedWays(in data: MapData) -> [MapData.TaggedNode] {
        data.ways.compactMap { way in
            guard way.tags["name"] != nil, let first = way.nodes.first, let point = data.nodes[first] else {
                return nil
            }
            return MapData.TaggedNode(point: point, tags: way.tags)
        }
    }

    private static func isDestination(_ tags: OSMTags) -> Bool {
        destinationKeys.contains { tags[$0] != nil } && !tags.shortName.isEmpty
    }

    private static func corner(of street: StreetMap.Street) -> StreetMap.Place {
        StreetMap.Place(name: street.name.isEmpty ? "a corner" : street.name, junction: street.from)
    }

    private func nearestJunction(to point: Point) -> Int? {
        let candidates = corners.items(near: point, within: Self.furthestFromCornerMetres)
        let nearest = candidates.min { $0.point.distance(to: point) < $1.point.distance(to: point) }
        guard let nearest, nearest.point.distance(to: point) <= Self.furthestFromCornerMetres else { return nil }
        return nearest.junction
    }
}
