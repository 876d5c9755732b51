/// In metres, by the value of `highway`.
private let roadWidths: [String: Double] = [
    "trunk": 11,
    "primary": 10,
    "secondary": 9,
    "tertiary": 8,
    "unclassified": 7,
    "residential": 7,
    "trunk_link": 6,
    "primary_link": 6,
    "secondary_link": 6,
    "tertiary_link": 6,
    "living_street": 6,
    "road": 6,
    "service": 4.5,
    "track": 3.5,
    "cycleway": 3,
]

/// These are ridden only where bicycles are welcome.
private let paths: Set = ["path", "footway", "pedestrian", "bridleway"]
private let welcomes: Set = ["yes", "designated", "permissive"]
private let pathWidth = 3.0

extension OSMTags {
    /// In metres, or nil for a way that is not ridden. One-way signs and bans on bicycles bind nobody indoors.
    var streetWidth: Double? {
        guard let highway = self["highway"], isThoroughfare, !isUnderground else { return nil }
        if let width = roadWidths[highway] { return width }
        guard paths.contains(highway), let bicycle = self["bicycle"], welcomes.contains(bicycle) else { return nil }
        return pathWidth
    }

    private var isThoroughfare: Bool {
        guard self["area"] != "yes", self["indoor"] != "yes" else { return false }
        return self["service"] != "driveway" && self["service"] != "parking_aisle"
    }

    /// Tunnels are left out, because the ground is flat. One with no layer is a passage at street level.
    private var isUnderground: Bool {
        let tunnel = self["tunnel"] ?? "no"
        if tunnel != "no", self["layer"] != nil { return true }
        return isNegative("level")
    }
}
