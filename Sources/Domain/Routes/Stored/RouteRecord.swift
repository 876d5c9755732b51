import Quantities

/// A route as it is stored. Decoding refuses one that could not be ridden.
public struct RouteRecord: Codable, Sendable {
    private enum CodingKeys: String, CodingKey {
        case version
        case name
        case metres = "distance_m"
        case points = "points_dm"
        case elevations = "elevations_m"
        case latitudes
        case longitudes
    }

    public let route: Route

    public init(_ route: Route) {
        self.route = route
    }

    public init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: CodingKeys.self)
        switch try values.checkedVersion(forKey: .version) {
        case .one:
            route = try RouteVersion1(from: decoder).route
        case .two:
            route = try Self.route(in: values)
        }
        guard route.isSound else {
            throw Problem("Its route is damaged.")
        }
    }

    public func encode(to encoder: any Encoder) throws {
        var values = encoder.container(keyedBy: CodingKeys.self)
        try values.encode(RecordVersion.current, forKey: .version)
        try values.encode(route.name, forKey: .name)
        try values.encode(route.metres, forKey: .metres)
        try values.encode(route.points.map(PointRecord.init), forKey: .points)
        try values.encode(route.elevations, forKey: .elevations)
        try values.encodeIfPresent(route.places?.map(\.latitude), forKey: .latitudes)
        try values.encodeIfPresent(route.places?.map(\.longitude), forKey: .longitudes)
    }

    private static func route(in values: KeyedDecodingContainer<CodingKeys>) throws -> Route {
        try Route(
            name: values.decode(String.self, forKey: .name),
            metres: values.decode(Double.self, forKey: .metres),
            points: values.decode([PointRecord].self, forKey: .points).map(\.point),
            elevations: values.decode([Double].self, forKey: .elevations),
            places: places(in: values)
        )
    }

    /// They are two plain lists, because a list of objects is slow to decode.
    private static func places(in values: KeyedDecodingContainer<CodingKeys>) throws -> [Coordinate]? {
        guard let latitudes = try values.decodeIfPresent([Double].self, forKey: .latitudes) else { return nil }
        let longitudes = try values.decode([Double].self, forKey: .longitudes)
        return try zip(latitudes, longitudes).map(CoordinateRecord.coordinate)
    }
}
