import Quantities

/// A rider's place in a street map, and the way that they will go next.
public struct CityRide: Equatable, Codable, Sendable {
    public enum Steering: Equatable, Codable, Sendable {
        /// One exit further to that side; with none there, the next chance to turn that way.
        case left, right
        case exit(Leg)
        case autopilot(Bool)
    }

    private static let metresToKeepAWish = 200.0

    public private(set) var leg: Leg
    public private(set) var offset = 0.0
    public private(set) var next: Leg
    /// The latest last.
    public private(set) var behind: [Leg] = []
    /// Streets ridden from end to end for the first time, in order.
    public private(set) var newlyLit: [Int] = []
    public private(set) var isOnAutopilot: Bool
    public private(set) var courier: Courier?
    /// The legs after this one that lead to the delivery, or to the nearest dark street.
    public private(set) var plan: [Leg] = []
    private(set) var wish: Wish?

    struct Wish: Equatable, Codable {
        let isLeft: Bool
        var metres = 0.0
    }

    init(
        leg: Leg,
        offset: Double,
        next: Leg,
        behind: [Leg],
        newlyLit: [Int],
        isOnAutopilot: Bool,
        courier: Courier?,
        plan: [Leg],
        wish: Wish?
    ) {
        self.leg = leg
        self.offset = offset
        self.next = next
        self.behind = behind
        self.newlyLit = newlyLit
        self.isOnAutopilot = isOnAutopilot
        self.courier = courier
        self.plan = plan
        self.wish = wish
    }

    public init(_ course: CityCourse) {
        (leg, next, isOnAutopilot) = (course.map.start, course.map.start, course.startsOnAutopilot)
        if course.game == .courier { courier = Courier(seed: course.seed) }
        arrive(in: course)
    }

    func fits(_ map: StreetMap) -> Bool {
        let legs = [leg, next] + behind + plan
        guard legs.allSatisfy((0..<2 * map.streets.count).contains) else { return false }
        guard newlyLit.allSatisfy(map.streets.indices.contains) else { return false }
        return (0...map.lengths[leg / 2]).contains(offset)
    }

    public mutating func steer(_ steering: Steering, in course: CityCourse) {
        let exits = course.map.exits(after: leg)
        switch steering {
        case .autopilot(let isOn):
            isOnAutopilot = isOn
            choose(in: course)
        case .exit(let wanted): if exits.contains(wanted) { (next, wish) = (wanted, nil) }
        case .left, .right:
            let neighbour = exits.firstIndex(of: next).flatMap { exits[safe: $0 + (steering == .left ? -1 : 1)] }
            let isTurning = exits.count > 1 && course.map.turn(from: leg, to: next) * (steering == .left ? 1 : -1) > 30
            (next, wish) = (neighbour ?? next, neighbour == nil && !isTurning ? Wish(isLeft: steering == .left) : nil)
        }
    }

    /// One second's riding.
    public mutating func advance(metres: Double, in course: CityCourse) {
        offset += metres
        wish?.metres += metres
        if wish?.metres ?? 0 > Self.metresToKeepAWish { wish = nil }
        if courier?.tick() == true { arrive(in: course) }
        while offset >= course.map.lengths[leg / 2] {
            offset -= course.map.lengths[leg / 2]
            if !isLit(leg, in: course) { newlyLit.append(leg / 2) }
            courier?.pass(junction: course.map.end(of: leg))
            plan = plan.first == next ? Array(plan.dropFirst()) : []
            (behind, leg) = (behind.suffix(7) + [leg], next)
            arrive(in: course)
        }
    }

    public func metresToJunction(in map: StreetMap) -> Double { map.lengths[leg / 2] - offset }

    public func point(in map: StreetMap) -> Point { map.points(leg).point(at: offset) }

    public func isLit(_ leg: Leg, in course: CityCourse) -> Bool {
        course.lit.contains(leg / 2) || newlyLit.contains(leg / 2)
    }

    public func litShare(in course: CityCourse) -> Double {
        (course.litMetres + newlyLit.reduce(0) { $0 + course.map.lengths[$1] }) / course.map.metres
    }

    /// The way that a rider goes who gives no word.
    public static func straightOn(after leg: Leg, among exits: [Leg], in map: StreetMap) -> Leg? {
        // A wide street that bends is more "straight on" than a path that leaves it in line.
        func cost(_ exit: Leg) -> Double {
            abs(map.turn(from: leg, to: exit)) + 5 * abs(map.street(exit).width - map.street(leg).width)
        }
        return exits.min { cost($0) < cost($1) }
    }

    private mutating func arrive(in course: CityCourse) {
        let map = course.map
        if courier != nil, courier?.job == nil {
            let (leg, metres) = (leg, metresToJunction(in: map))
            plan = courier?.takeJob(after: leg, metresAhead: metres, in: map) ?? []
        }
        if let goal = courier?.job?.place.junction, plan.isEmpty, map.end(of: leg) != goal {
            plan = map.path(after: leg) { map.end(of: $0) == goal } ?? []
        }
        choose(in: course)
    }

    private mutating func choose(in course: CityCourse) {
        let (map, exits) = (course.map, course.map.exits(after: leg))
        if let side = wish?.isLeft, exits.count > 1,
            let turning = (side ? exits.reversed() : exits).first(where: {
                map.turn(from: leg, to: $0) * (side ? 1 : -1) > 30
            })
        {
            return (next, wish) = (turning, nil)
        }
        if isOnAutopilot, courier == nil, plan.isEmpty {
            let (lit, own) = (Set(newlyLit), leg / 2)
            func isDark(_ other: Leg) -> Bool {
                other / 2 != own && !course.lit.contains(other / 2) && !lit.contains(other / 2)
            }
            plan =
                Self.straightOn(after: leg, among: exits.filter(isDark), in: map).map { [$0] } ?? map.path(
                    after: leg, to: isDark) ?? wander(exits)
        }
        next = (isOnAutopilot ? plan.first : nil) ?? Self.straightOn(after: leg, among: exits, in: map) ?? leg ^ 1
    }

    /// With the whole city lit, any way that does not keep to one loop.
    private func wander(_ exits: [Leg]) -> [Leg] { [exits[abs(Int(rounding: offset * 1000)) % exits.count]] }
}
