import Foundation
import Quantities
import Seams
import Synchronization

/// Nominatim and Overpass, within their rules: only when the rider asks, under our own name, one request at a time
/// and at most one a second, with answers remembered and the addresses changeable without a new version.
/// See https://operations.osmfoundation.org/policies/nominatim/ before changing how often it asks.
public final class MapServices: Sendable {
    /// Nominatim writes its degrees as text.
    public struct Place: Decodable, Sendable {
        private enum CodingKeys: String, CodingKey {
            case name = "display_name"
            case latitude = "lat"
            case longitude = "lon"
        }

        public let name: String
        public let latitude: String
        public let longitude: String
    }

    private static let secondsBetweenRequests = 1.05
    private static let longestSearch = 200

    private let nominatim: Service
    private let overpass: Service
    private let lastRequest = Mutex<ContinuousClock.Instant?>(nil)
    private let answers = Mutex<[String: [Place]]>([:])

    public init(_ services: OutsideServices) {
        nominatim = Service(name: "Nominatim", address: services.nominatimAddress, client: services.client)
        overpass = Service(name: "Overpass", address: services.overpassAddress, client: services.client)
    }

    public func search(_ text: String) throws -> [Place] {
        let query = String(text.prefix(Self.longestSearch))
        if let known = answers.withLock({ $0[query.lowercased()] }) {
            return known
        }
        var request = try nominatim.request("/search", query: ["q": query, "format": "jsonv2", "limit": "5"])
        request.mostBytes = 2_000_000
        let body = try ask(nominatim, request)
        guard let places = try? JSONDecoder().decode([Place].self, from: body) else {
            throw Problem("Nominatim sent an answer that paincave cannot read.")
        }
        answers.withLock { $0[query.lowercased()] = places }
        return places
    }

    /// OpenStreetMap XML with the streets, buildings, greenery, water, coast and named places in that box of degrees.
    public func map(south: Double, west: Double, north: Double, east: Double) throws -> [UInt8] {
        let box = [south, west, north, east].map { Figure.decimal($0, places: 5) }.joined(separator: ",")
        let query = """
            [out:xml][timeout:120][bbox:\(box)];(\
            way[highway];\
            way[natural=coastline];\
            wr[building];\
            wr[natural~"^(water|wood|scrub|grassland)$"];\
            wr[leisure~"^(park|garden|pitch|playground)$"];\
            wr[landuse~"^(grass|forest|meadow|cemetery)$"];\
            node[natural=tree];\
            node[name][amenity];node[name][shop];node[name][tourism];\
            );(._;>;);out body;
            """
        var request = try overpass.request("/interpreter")
        request.headers["Content-Type"] = "application/x-www-form-urlencoded"
        request.body = Data("data=\(Service.percentEncoded(query))".utf8)
        request.timeoutSeconds = 150
        request.mostBytes = 200_000_000
        return try Array(ask(overpass, request))
    }

    private func ask(_ service: Service, _ request: OutgoingRequest) throws -> Data {
        let reply = try lastRequest.withLock { last in
            if let last {
                let secondsSince = (.now - last) / .seconds(1)
                Thread.sleep(forTimeInterval: max(0, Self.secondsBetweenRequests - secondsSince))
            }
            defer { last = .now }
            return try service.send(request)
        }
        switch reply.status {
        case 200: return reply.body
        case 429, 504: throw Problem("\(service.name) is busy. Try again in a few minutes.")
        default: throw Problem("\(service.name) refused (status \(reply.status)).")
        }
    }
}
