import Quantities

/// In metres, by the value of `highway`, for a road with traffic both ways.
private let roadWidths: [String: Double] = [
    "trunk": 8.5,
    "primary": 8,
    "secondary": 7.5,
    "tertiary": 7,
    "unclassified": 5.8,
    "residential": 5.8,
    "trunk_link": 5,
    "primary_link": 5,
    "secondary_link": 5,
    "tertiary_link": 5,
    "living_street": 5,
    "road": 5,
    "service": 4.2,
    "track": 3.2,
    "cycleway": 2.8,
]

/// These are ridden only where bicycles are welcome.
private let paths: Set = ["path", "footway", "pedestrian", "bridleway"]
private let welcomes: Set = ["yes", "designated", "permissive"]
private let pathWidth = 2.8

private let laneWidth = 3.1
private let widthsByLanes = 4.4...12.4
private let oneWayShare = 0.8

extension OSMTags {
    /// In metres, or nil for a way that is not ridden. One-way signs and bans on bicycles bind nobody indoors.
    var streetWidth: Double? {
        guard let highway = self["highway"], isThoroughfare, !isInACellar else { return nil }
        if let width = roadWidths[highway] { return narrowed(width) }
        guard paths.contains(highway), let bicycle = self["bicycle"], welcomes.contains(bicycle) else { return nil }
        return pathWidth
    }

    var structure: StreetMap.Structure {
        if affirms("bridge") { return .bridge }
        return affirms("tunnel") && self["tunnel"] != "building_passage" ? .tunnel : .open
    }

    /// By its lanes, or else by whether it is one-way. A track or a yard is as narrow as can be already.
    private func narrowed(_ usualWidth: Double) -> Double {
        guard usualWidth > widthsByLanes.lowerBound else { return usualWidth }
        if let lanes = self["lanes"].flatMap({ UInt8($0) }) {
            return (Double(lanes) * laneWidth).clamped(to: widthsByLanes).rounded(places: 1)
        }
        guard affirms("oneway") else { return usualWidth }
        return (usualWidth * oneWayShare).clamped(to: widthsByLanes).rounded(places: 1)
    }

    private var isThoroughfare: Bool {
        guard self["area"] != "yes", self["indoor"] != "yes" else { return false }
        return self["service"] != "driveway" && self["service"] != "parking_aisle"
    }

    /// Car parks and the service roads under a town lead nowhere.
    private var isInACellar: Bool {
        guard structure == .tunnel else { return isNegative("level") }
        return self["highway"] == "service" && (self["layer"] != nil || isNegative("level"))
    }
}
