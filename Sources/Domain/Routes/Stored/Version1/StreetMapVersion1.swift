/// A street map as release 1 wrote it.
struct StreetMapVersion1: Decodable {
    private enum CodingKeys: String, CodingKey {
        case origin
        case streets
        case places
    }

    let map: StreetMap

    init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: CodingKeys.self)
        map = try StreetMap(
            origin: values.decode(CoordinateRecord.self, forKey: .origin).coordinate,
            storedStreets: values.decode([StreetVersion1].self, forKey: .streets).map(\.street),
            places: values.decode([PlaceRecord].self, forKey: .places).map(\.place)
        )
    }
}

private struct StreetVersion1: Decodable {
    private enum CodingKeys: String, CodingKey {
        case from
        case to
        case points
        case name
        case width
    }

    private let from: Int
    private let to: Int
    private let points: [PointRecord]
    private let name: String
    private let width: Double

    var street: StreetMap.Street {
        StreetMap.Street(from: from, to: to, points: points.map(\.point), name: name, width: width)
    }
}
