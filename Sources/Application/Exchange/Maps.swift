import Archives
import Logbook
import OnlineServices
import Quantities
import Routes
import TextFormats

extension InputFile {
    /// Its name without any endings.
    var stem: String { String(String(name.prefix { $0 != "." }).singleLine.prefix(200)) }

    func city(around centre: Coordinate?) throws -> (city: City, warnings: [String]) {
        guard try size() <= MapFile.mostBytes else { throw Chunks.tooBig(MapFile.mostBytes) }
        let words = stem.replacing("-latest", with: "").split { $0 == "-" || $0 == "_" }.joined(separator: " ")
        return try MapFile(ending == "pbf" ? .pbf(Deflate.expand) : .xml) { try chunks().next }
            .city(named: words.prefix(1).uppercased() + words.dropFirst(), around: centre)
    }
}

public struct FoundPlace: Sendable {
    public let name: String
    public let centre: Coordinate

    public init(name: String, centre: Coordinate) {
        self.name = name.singleLine
        self.centre = centre
    }

    public static func search(_ text: String) throws -> [FoundPlace] {
        try MapServices.shared.search(text).compactMap { place in
            Coordinate(latitude: Double(place.lat), longitude: Double(place.lon)).map {
                FoundPlace(name: place.displayName, centre: $0)
            }
        }
    }
}

extension Logbook {
    /// Fetches 3 km by 3 km round the place, and returns the city's id.
    public func fetchCity(_ place: FoundPlace) throws -> String {
        let (low, high) = (place.centre.moved(by: Point(-1500, -1500)), place.centre.moved(by: Point(1500, 1500)))
        let bytes = try MapServices.shared.map(
            south: low.latitude, west: low.longitude, north: high.latitude, east: high.longitude)
        let file = InputFile(label: "The map from Overpass.osm", .bytes(bytes))
        var city = try file.naming { try file.city(around: place.centre).city }
        city.name = String(place.name.prefix { $0 != "," }.prefix(80))
        try add(city)
        return city.id
    }
}
