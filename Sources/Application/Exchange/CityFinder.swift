import Logbook
import OnlineServices
import Quantities
import Routes
import Seams
import TextFormats

/// A place that a search found.
public struct FoundPlace: Sendable {
    /// From the nearest to the widest, with commas between: "Kallio, Helsinki, Finland".
    public let name: String
    public let centre: Coordinate

    public init(name: String, centre: Coordinate) {
        self.name = name.singleLine
        self.centre = centre
    }
}

/// Finds a place by its name, and fetches its streets from OpenStreetMap.
public struct CityFinder: Sendable {
    /// From the centre to each edge.
    private static let reachMetres = 1500.0
    private static let longestName = 80

    private let services: MapServices

    public init(services: OutsideServices) {
        self.services = MapServices(services)
    }

    public func search(_ text: String) throws -> [FoundPlace] {
        try services.search(text).compactMap { place in
            let centre = Coordinate(latitude: Double(place.latitude), longitude: Double(place.longitude))
            return centre.map { FoundPlace(name: place.name, centre: $0) }
        }
    }

    /// Fetches 3 km by 3 km round the place, and returns the city's id.
    public func fetch(_ place: FoundPlace, into logbook: Logbook) throws -> CourseID {
        let southWest = place.centre.moved(by: Point(-Self.reachMetres, -Self.reachMetres))
        let northEast = place.centre.moved(by: Point(Self.reachMetres, Self.reachMetres))
        let xml = try services.map(
            south: southWest.latitude,
            west: southWest.longitude,
            north: northEast.latitude,
            east: northEast.longitude
        )
        let file = InputFile(label: "The map from Overpass.osm", .bytes(xml), archiver: NoArchiver())
        var city = try file.naming { try DocumentReader(file, mapCentre: place.centre).readCity().city }
        let nearestName = place.name.prefix { $0 != "," }
        city.name = String(nearestName.prefix(Self.longestName))
        return try logbook.places.add(city)
    }
}
