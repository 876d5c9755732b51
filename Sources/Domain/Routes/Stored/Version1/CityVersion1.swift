/// A city as release 1 wrote it.
struct CityVersion1: Decodable {
    private enum CodingKeys: String, CodingKey {
        case name
        case streets
        case buildings
        case areas
        case trees
    }

    private let name: String
    private let streets: StreetMapVersion1
    private let buildings: [BuildingVersion1]
    private let areas: [AreaVersion1]
    private let trees: [PointRecord]

    var city: City {
        City(
            name: name,
            streets: streets.map,
            buildings: buildings.map(\.building),
            areas: areas.map(\.area),
            trees: trees.map(\.point)
        )
    }
}

private struct BuildingVersion1: Decodable {
    private enum CodingKeys: String, CodingKey {
        case rings
        case base
        case height
    }

    private let rings: [[PointRecord]]
    private let base: Double
    private let height: Double

    var building: City.Building {
        City.Building(rings: rings.map { $0.map(\.point) }, base: base, height: height)
    }
}

private struct AreaVersion1: Decodable {
    private enum CodingKeys: String, CodingKey {
        case kind
        case rings
    }

    private let kind: AreaKindRecord
    private let rings: [[PointRecord]]

    var area: City.Area {
        City.Area(kind: kind.kind, rings: rings.map { $0.map(\.point) })
    }
}
