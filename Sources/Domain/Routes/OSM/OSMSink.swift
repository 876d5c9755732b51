import TextFormats

typealias OSMTags = [String: String]

/// Takes OpenStreetMap's elements as a reader meets them.
protocol OSMSink: AnyObject {
    func node(_ id: Int, _ place: Coordinate, tags: OSMTags)
    func way(_ id: Int, nodes: [Int], tags: OSMTags)
    /// Of relations, only the outlines of areas; of their members, only the ways.
    func multipolygon(ways: [Int], tags: OSMTags)
}

/// The tags that a city is built from. Readers keep no others.
let usedOSMKeys: Set = [
    "name", "type", "area", "layer", "location",
    "highway", "bicycle", "service", "tunnel", "bridge", "level", "indoor", "lanes", "oneway",
    "building", "height", "min_height", "building:levels", "building:min_level", "roof:shape",
    "natural", "water", "waterway", "leisure", "landuse",
    "amenity", "shop", "tourism",
]

extension OSMTags {
    private static let longestName = 80

    /// Fit to be shown. Empty if there is none.
    var shortName: String {
        guard let name = self["name"] else { return "" }
        return String(name.singleLine.prefix(Self.longestName))
    }

    var isMultipolygon: Bool { self["type"] == "multipolygon" }

    /// Any value but "no" counts, since many say what kind.
    func affirms(_ key: String) -> Bool { self[key, default: "no"] != "no" }

    func isNegative(_ key: String) -> Bool {
        self[key]?.hasPrefix("-") ?? false
    }
}
