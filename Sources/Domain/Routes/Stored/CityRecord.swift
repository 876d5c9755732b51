/// A city as it is stored. Decoding refuses one whose streets could not be ridden.
public struct CityRecord: Codable, Sendable {
    private enum CodingKeys: String, CodingKey {
        case version
        case name
        case streets
        case buildings
        case areas
        case trees = "trees_dm"
        case sea = "sea_dm"
    }

    public let city: City

    public init(_ city: City) {
        self.city = city
    }

    public init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: CodingKeys.self)
        switch try values.checkedVersion(forKey: .version) {
        case .one:
            city = try CityVersion1(from: decoder).city
        case .two:
            city = try Self.city(in: values)
        }
    }

    public func encode(to encoder: any Encoder) throws {
        var values = encoder.container(keyedBy: CodingKeys.self)
        try values.encode(RecordVersion.current, forKey: .version)
        try values.encode(city.name, forKey: .name)
        try values.encode(StreetMapRecord(city.streets), forKey: .streets)
        try values.encode(city.buildings.map(BuildingRecord.init), forKey: .buildings)
        try values.encode(city.areas.map(AreaRecord.init), forKey: .areas)
        try values.encode(city.trees.map(PointRecord.init), forKey: .trees)
        let sea = city.sea.map { $0.map(PointRecord.init) }
        try values.encodeIfPresent(sea.isEmpty ? nil : sea, forKey: .sea)
    }

    private static func city(in values: KeyedDecodingContainer<CodingKeys>) throws -> City {
        let sea = try values.decodeIfPresent([[PointRecord]].self, forKey: .sea) ?? []
        var city = try City(
            name: values.decode(String.self, forKey: .name),
            streets: values.decode(StreetMapRecord.self, forKey: .streets).map,
            buildings: values.decode([BuildingRecord].self, forKey: .buildings).map(\.building),
            areas: values.decode([AreaRecord].self, forKey: .areas).map(\.area),
            trees: values.decode([PointRecord].self, forKey: .trees).map(\.point)
        )
        city.sea = sea.map { $0.map(\.point) }
        return city
    }
}

private struct BuildingRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case rings = "rings_dm"
        case base = "base_m"
        case height = "height_m"
        case roof
    }

    private let rings: [[PointRecord]]
    private let base: Double
    private let height: Double
    private let roof: String?

    init(_ building: City.Building) {
        rings = building.rings.map { $0.map(PointRecord.init) }
        base = building.base
        height = building.height
        roof = building.roof?.rawValue
    }

    var building: City.Building {
        let outline = rings.map { $0.map(\.point) }
        return City.Building(rings: outline, base: base, height: height, roof: roof.flatMap(City.Building.Roof.init))
    }
}

private struct AreaRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case kind
        case rings = "rings_dm"
    }

    private let kind: AreaKindRecord
    private let rings: [[PointRecord]]

    init(_ area: City.Area) {
        kind = AreaKindRecord(area.kind)
        rings = area.rings.map { $0.map(PointRecord.init) }
    }

    var area: City.Area {
        City.Area(kind: kind.kind, rings: rings.map { $0.map(\.point) })
    }
}

enum AreaKindRecord: String, Codable {
    case square
    case grass
    case wood
    case water

    init(_ kind: City.Area.Kind) {
        switch kind {
        case .square: self = .square
        case .grass: self = .grass
        case .wood: self = .wood
        case .water: self = .water
        }
    }

    var kind: City.Area.Kind {
        switch self {
        case .square: .square
        case .grass: .grass
        case .wood: .wood
        case .water: .water
        }
    }
}
