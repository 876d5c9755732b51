/// A route as release 1 wrote it.
struct RouteVersion1: Decodable {
    private enum CodingKeys: String, CodingKey {
        case name
        case metres
        case points
        case elevations
        case places
    }

    private let name: String
    private let metres: Double
    private let points: [PointRecord]
    private let elevations: [Double]
    private let places: [CoordinateRecord]?

    var route: Route {
        Route(
            name: name,
            metres: metres,
            points: points.map(\.point),
            elevations: elevations,
            places: places?.map(\.coordinate)
        )
    }
}
