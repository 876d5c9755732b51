import Quantities

/// One degree by one, known by its south-west corner, as height files are.
public struct DegreeSquare: Hashable, Sendable {
    let south: Int
    let west: Int

    public init(holding place: Coordinate) {
        south = Int(rounding: place.latitude.rounded(.down))
        west = Int(rounding: place.longitude.rounded(.down))
    }

    /// From a name that begins like "N43E007", in either letter case.
    public init?(name: String) {
        guard let match = name.uppercased().prefixMatch(of: /([NS])(\d\d)([EW])(\d\d\d)/) else { return nil }
        guard let latitude = Int(match.2), let longitude = Int(match.4) else { return nil }
        south = match.1 == "N" ? latitude : -latitude
        west = match.3 == "E" ? longitude : -longitude
        guard (-90..<90).contains(south), (-180..<180).contains(west) else { return nil }
    }

    /// Whether any of the place lies in it, or near enough to have it on the horizon.
    public func isInSight(of place: some Locatable) -> Bool {
        place.footprint.contains { spot in
            let latitude = spot.latitude.clamped(to: Double(south)...Double(south + 1))
            let longitude = spot.longitude.clamped(to: Double(west)...Double(west + 1))
            return spot.metres(to: Coordinate(latitude, longitude)) < GroundPlan.horizonMetres
        }
    }

    /// Such as "N43E007".
    public var name: String {
        let latitude = String(100 + abs(south)).suffix(2)
        let longitude = String(1000 + abs(west)).suffix(3)
        let northOrSouth = south < 0 ? "S" : "N"
        let eastOrWest = west < 0 ? "W" : "E"
        return "\(northOrSouth)\(latitude)\(eastOrWest)\(longitude)"
    }
}

extension [DegreeSquare] {
    /// "N46E010.hgt and N46E011.hgt".
    public var fileNames: String {
        let names = map { $0.name + ".hgt" }
        guard names.count > 1 else { return names.joined() }
        return names.dropLast().joined(separator: ", ") + " and " + names.suffix(1).joined()
    }
}
