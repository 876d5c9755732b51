import Foundation
import Quantities
import Synchronization

/// Nominatim and Overpass, within their rules: only when the rider asks, under our own name, one request at a time
/// and at most one a second, with answers remembered and the addresses changeable without a new version.
/// See https://operations.osmfoundation.org/policies/nominatim/ before changing how often it asks.
public final class MapServices: Sendable {
    public struct Place: Decodable, Sendable {
        public let displayName: String
        public let lat: String, lon: String
    }

    public static let shared = MapServices()

    private let state = Mutex<(last: ContinuousClock.Instant?, found: [String: [Place]])>((nil, [:]))

    public func search(_ text: String) throws -> [Place] {
        let query = String(text.prefix(200))
        if let known = state.withLock({ $0.found[query.lowercased()] }) { return known }
        let client = WebClient(
            name: "Nominatim", address: ("PAINCAVE_NOMINATIM_URL", "https://nominatim.openstreetmap.org"),
            mostBytes: 2_000_000)
        let body = try ask(client) { () throws(Problem) in
            try client.send("/search", query: ["q": query, "format": "jsonv2", "limit": "5"])
        }
        let decoder = JSONDecoder()
        decoder.keyDecodingStrategy = .convertFromSnakeCase
        guard let places = try? decoder.decode([Place].self, from: body) else {
            throw Problem("Nominatim sent an answer that paincave cannot read.")
        }
        state.withLock { $0.found[query.lowercased()] = places }
        return places
    }

    /// OpenStreetMap XML with the streets, buildings, greenery, water and named places in that box.
    public func map(south: Double, west: Double, north: Double, east: Double) throws -> [UInt8] {
        let box = [south, west, north, east].map { Figure.decimal($0, places: 5) }.joined(separator: ",")
        let query = """
            [out:xml][timeout:120][bbox:\(box)];(way[highway];wr[building];wr[natural~"^(water|wood|scrub|grassland)$"];\
            wr[leisure~"^(park|garden|pitch|playground)$"];wr[landuse~"^(grass|forest|meadow|cemetery)$"];node[natural=tree];\
            node[name][amenity];node[name][shop];node[name][tourism];);(._;>;);out body;
            """
        let client = WebClient(
            name: "Overpass", address: ("PAINCAVE_OVERPASS_URL", "https://overpass-api.de/api"), seconds: 150,
            mostBytes: 200_000_000)
        let form = ["Content-Type": "application/x-www-form-urlencoded"]
        return try Array(
            ask(client) { () throws(Problem) in
                try client.send("/interpreter", headers: form, body: Data("data=\(WebClient.encoded(query))".utf8))
            })
    }

    private func ask(_ client: WebClient, _ send: () throws(Problem) -> WebClient.Reply) throws -> Data {
        let reply = try state.withLock { state in
            if let last = state.last { Thread.sleep(forTimeInterval: max(0, 1.05 - (.now - last) / .seconds(1))) }
            defer { state.last = .now }
            return try send()
        }
        guard reply.status == 200 else {
            throw Problem(
                [429, 504].contains(reply.status)
                    ? "\(client.name) is busy. Try again in a few minutes."
                    : "\(client.name) refused (status \(reply.status)).")
        }
        return reply.body
    }
}
