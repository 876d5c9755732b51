/// A leg of a rider's way through a city, and the distance along the ride at which it begins.
public struct Passage: Sendable {
    public let leg: Leg
    public let startMetres: Double
    /// In the order that they are ridden.
    let points: [Point]
}

extension CityRide {
    private static let mostLegsAhead = 12

    /// The legs behind the rider, their own, and those that they will take for that many metres after it.
    public func passages(metresRidden: Double, reaching metresAhead: Double, in map: StreetMap) -> [Passage] {
        let ahead = legsAhead(covering: metresAhead, limit: Self.mostLegsAhead, in: map)
        let metresBehind = behind.reduce(0) { $0 + map.length(of: $1) }
        var startMetres = metresRidden - offset - metresBehind
        var passages: [Passage] = []
        for leg in behind + [leg] + ahead {
            passages.append(Passage(leg: leg, startMetres: startMetres, points: map.points(leg)))
            startMetres += map.length(of: leg)
        }
        return passages
    }
}

extension [Passage] {
    /// There must be one. A distance beyond either end gives the one at that end.
    public func passage(at metres: Double) -> Passage {
        last { $0.startMetres <= metres } ?? self[0]
    }
}
