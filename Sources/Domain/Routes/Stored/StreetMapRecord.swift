import Quantities

/// The streets keep their order, because histories and journeys know them by number.
struct StreetMapRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case origin
        case streets
        case places
        case heights = "heights_cm"
        case baseHeight = "base_height_m"
    }

    let map: StreetMap

    init(_ map: StreetMap) {
        self.map = map
    }

    init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: CodingKeys.self)
        var map = try StreetMap(
            origin: values.decode(CoordinateRecord.self, forKey: .origin).coordinate,
            storedStreets: values.decode([StreetRecord].self, forKey: .streets).map(\.street),
            places: values.decode([PlaceRecord].self, forKey: .places).map(\.place)
        )
        if let centimetres = try values.decodeIfPresent([[Int32]].self, forKey: .heights) {
            guard centimetres.count == map.streets.count, centimetres.allSatisfy({ $0.count >= 2 }) else {
                throw Problem("Its heights do not fit its streets.")
            }
            let base = try values.decode(Double.self, forKey: .baseHeight).clamped(to: -20_000...20_000)
            map.heights = StreetHeights(profiles: centimetres.map { $0.map { Double($0) / 100 } }, base: base)
        }
        self.map = map
    }

    func encode(to encoder: any Encoder) throws {
        var values = encoder.container(keyedBy: CodingKeys.self)
        try values.encode(CoordinateRecord(map.origin), forKey: .origin)
        try values.encode(map.streets.map(StreetRecord.init), forKey: .streets)
        try values.encode(map.places.map(PlaceRecord.init), forKey: .places)
        let centimetres = map.heights?.profiles.map { $0.map { Int32(rounding: $0 * 100) } }
        try values.encodeIfPresent(centimetres, forKey: .heights)
        try values.encodeIfPresent(map.heights?.base, forKey: .baseHeight)
    }
}

extension StreetMap {
    /// Refuses streets that could not be ridden.
    init(origin: Coordinate, storedStreets streets: [Street], places: [Place]) throws(Problem) {
        // Each street brings two junctions at most.
        let junctions = 0..<(2 * streets.count)
        let joinUp = streets.allSatisfy { street in
            street.points.count >= 2 && junctions.contains(street.from) && junctions.contains(street.to)
        }
        guard !streets.isEmpty, joinUp else {
            throw Problem("Its streets do not join up.")
        }
        self.init(origin: origin, streets: streets, places: places)
        guard metres <= 2 * Self.mostMetres else { throw Problem("Its streets are far longer than any city's.") }
    }
}

private struct StreetRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case from
        case to
        case points = "points_dm"
        case name
        case width = "width_m"
        case bridges = "bridge_segments"
        case tunnels = "tunnel_segments"
        case nodes = "osm_nodes"
        case ways = "osm_ways"
    }

    private let from: Int
    private let to: Int
    private let points: [PointRecord]
    private let name: String
    private let width: Double
    private let bridges: [Int]?
    private let tunnels: [Int]?
    private let nodes: [Int]?
    private let ways: [Int]?

    init(_ street: StreetMap.Street) {
        from = street.from
        to = street.to
        points = street.points.map(PointRecord.init)
        name = street.name
        width = street.width
        bridges = Self.segments(of: street, thatAre: .bridge)
        tunnels = Self.segments(of: street, thatAre: .tunnel)
        nodes = street.source?.nodes
        ways = street.source?.ways
    }

    var street: StreetMap.Street {
        let line = points.map(\.point)
        return StreetMap.Street(
            from: from, to: to, points: line, name: name, width: width, structures: structures, source: source)
    }

    private var structures: [StreetMap.Structure] {
        guard bridges != nil || tunnels != nil else { return [] }
        let spanned = Set(bridges ?? [])
        let buried = Set(tunnels ?? [])
        return points.indices.dropLast().map { index in
            if spanned.contains(index) { return .bridge }
            return buried.contains(index) ? .tunnel : .open
        }
    }

    private var source: StreetSource? {
        guard let nodes, let ways, nodes.count == points.count, ways.count == nodes.count - 1 else { return nil }
        return StreetSource(nodes: nodes, ways: ways)
    }

    /// Nil if there are none.
    private static func segments(of street: StreetMap.Street, thatAre structure: StreetMap.Structure) -> [Int]? {
        let indices = street.structures.indices.filter { street.structures[$0] == structure }
        return indices.isEmpty ? nil : indices
    }
}

struct PlaceRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case name
        case junction
    }

    private let name: String
    private let junction: Int

    init(_ place: StreetMap.Place) {
        name = place.name
        junction = place.junction
    }

    var place: StreetMap.Place {
        StreetMap.Place(name: name, junction: junction)
    }
}
