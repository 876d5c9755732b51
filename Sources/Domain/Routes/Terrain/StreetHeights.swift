import Quantities

/// How high a city's streets lie. Each junction has one height, and no street is steeper than can be ridden.
public struct StreetHeights: Equatable, Sendable {
    static let steepestGrade = 0.14
    /// Above the sea, in metres.
    public static let quayHeight = 1.5
    /// The deviation of the smoothing is about 45 m.
    private static let smoothingRounds = 40
    private static let collisionRounds = 10
    private static let smoothingRoundsAfterCollisions = 3
    /// From the ground down to a tunnel's road.
    private static let tunnelDepth = 7.0
    private static let tunnelRampGrade = 0.07

    /// For each street, metres above the base at even distances from its first point to its last.
    let profiles: [[Double]]
    /// That of the lowest street. A capture leaves it out, since it would help to find the place, and grades need none.
    let base: Double

    init(profiles: [[Double]], base: Double) {
        self.base = base
        self.profiles = profiles
    }

    /// With no ground the land is level at 0, and only tunnels leave it.
    public init(of map: StreetMap, on ground: Ground?, isBySea: Bool) {
        var net = StreetNet(map)
        let places = net.spots.map { map.origin.moved(by: $0.point) }
        let land = ground?.roadHeights(at: places) ?? places.map { _ in 0 }
        let floor = isBySea && ground != nil ? Self.quayHeight : -.infinity

        net.rest(on: land)
        net.smooth(rounds: Self.smoothingRounds)
        net.limitGrades(to: Self.steepestGrade)
        net.spanBridgesAndTunnels()
        net.sinkTunnels(to: land.map { $0.map { $0 - Self.tunnelDepth } }, atGrade: Self.tunnelRampGrade)
        net.raise(to: floor)
        net.limitGrades(to: Self.steepestGrade)
        // To mend one collision can make another. The smoothing also rounds the kinks that the limit leaves.
        for _ in 0..<Self.collisionRounds {
            net.tieStreetsThatCollide()
            net.smooth(rounds: Self.smoothingRoundsAfterCollisions)
            net.limitGrades(to: Self.steepestGrade)
        }
        let lowest = (net.profiles.joined().min() ?? 0).rounded(places: 2)
        base = lowest
        profiles = net.profiles.map { $0.map { ($0 - lowest).rounded(places: 2) } }
    }

    /// In metres.
    public var range: ClosedRange<Double> { base...(base + max(0, profiles.joined().max() ?? 0)) }

    /// `share` is of the street's length, from its first point.
    public func height(ofStreet index: Int, atShare share: Double) -> Double {
        base + profiles[index].interpolated(atShare: share)
    }
}

extension StreetMap {
    /// A grade is taken over this much to each side, so that the trainer is not jerked about.
    private static let gradeReachMetres = 8.0

    /// Uphill or down. Nil in a city that is ridden flat.
    public var steepestGrade: Double? {
        guard let heights else { return nil }
        let grades = zip(heights.profiles, lengths).map { profile, metres in
            let steepestRise = zip(profile, profile.dropFirst()).map { abs($1 - $0) }.max() ?? 0
            return steepestRise * Double(profile.count - 1) / metres
        }
        return grades.max()
    }

    /// In metres, that far along the leg. Nil in a city that is ridden flat.
    public func height(on leg: Leg, at metres: Double) -> Double? {
        heights?.height(ofStreet: leg.streetIndex, atShare: share(of: leg, at: metres))
    }

    /// Rise over run, in the direction of travel. A distance beyond either end gives the grade at that end.
    public func grade(on leg: Leg, at metres: Double) -> Double {
        guard let profile = heights?.profiles[leg.streetIndex] else { return 0 }
        let here = metres.clamped(to: 0...length(of: leg))
        let behind = max(0, here - Self.gradeReachMetres)
        let ahead = min(length(of: leg), here + Self.gradeReachMetres)
        let low = profile.interpolated(atShare: share(of: leg, at: behind))
        let high = profile.interpolated(atShare: share(of: leg, at: ahead))
        return (high - low) / (ahead - behind)
    }

    /// Of its street's length, from the street's first point.
    private func share(of leg: Leg, at metres: Double) -> Double {
        let share = metres / length(of: leg)
        return leg.isForward ? share : 1 - share
    }
}
