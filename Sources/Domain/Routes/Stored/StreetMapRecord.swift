import Quantities

/// The streets keep their order, because histories and journeys know them by number.
struct StreetMapRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case origin
        case streets
        case places
    }

    let map: StreetMap

    init(_ map: StreetMap) {
        self.map = map
    }

    init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: CodingKeys.self)
        map = try StreetMap(
            origin: values.decode(CoordinateRecord.self, forKey: .origin).coordinate,
            storedStreets: values.decode([StreetRecord].self, forKey: .streets).map(\.street),
            places: values.decode([PlaceRecord].self, forKey: .places).map(\.place)
        )
    }

    func encode(to encoder: any Encoder) throws {
        var values = encoder.container(keyedBy: CodingKeys.self)
        try values.encode(CoordinateRecord(map.origin), forKey: .origin)
        try values.encode(map.streets.map(StreetRecord.init), forKey: .streets)
        try values.encode(map.places.map(PlaceRecord.init), forKey: .places)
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
    }
}

private struct StreetRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case from
        case to
        case points = "points_dm"
        case name
        case width = "width_m"
    }

    private let from: Int
    private let to: Int
    private let points: [PointRecord]
    private let name: String
    private let width: Double

    init(_ street: StreetMap.Street) {
        from = street.from
        to = street.to
        points = street.points.map(PointRecord.init)
        name = street.name
        width = street.width
    }

    var street: StreetMap.Street {
        StreetMap.Street(from: from, to: to, points: points.map(\.point), name: name, width: width)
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
