/// Which way an exit leads, as a rider would say it.
public enum TurnDirection: Equatable, Sendable {
    case straight
    case left
    case right
    case back

    private static let leastTurnDegrees = 20.0
    private static let leastDegreesBack = 150.0

    public init(degreesLeft degrees: Double) {
        if abs(degrees) < Self.leastTurnDegrees {
            self = .straight
        } else if abs(degrees) >= Self.leastDegreesBack {
            self = .back
        } else if degrees > 0 {
            self = .left
        } else {
            self = .right
        }
    }
}

/// One of the exits that a rider is offered at the junction ahead.
public struct TurnChoice: Equatable, Sendable {
    public let leg: Leg
    /// Negative to the right.
    public let degreesLeft: Double
    /// Whether the rider will take it, unless they steer.
    public let isChosen: Bool
    /// Whether it leads to the delivery or, when exploring, down a dark street.
    public let isAdvised: Bool

    public var direction: TurnDirection { TurnDirection(degreesLeft: degreesLeft) }
}

/// The next thing that a courier needs to be told.
public enum Guidance: Equatable, Sendable {
    case turn(TurnDirection, inMetres: Double)
    /// There is nothing more to do on the way.
    case arrive(inMetres: Double)
}

extension CityRide {
    /// Choices show from this far off, or from this long before, whichever is sooner.
    private static let noticeMetres = 90.0
    private static let noticeSeconds = 12.0

    /// From left to right. Empty while the crossing is far off, where it has only one way on or comes too soon, and
    /// where a courier is going the right way already.
    ///
    /// - Parameter speed: In metres a second.
    public func choices(atSpeed speed: Double, in course: CityCourse) -> [TurnChoice] {
        let notice = max(Self.noticeMetres, speed * Self.noticeSeconds)
        guard case .choosing = approach, metresToJunction(in: course.map) < notice else { return [] }
        let ways = ways(in: course)
        guard ways.count > 1, !needsNoWord(among: ways, in: course) else { return [] }
        return ways.map { way in
            TurnChoice(
                leg: way.exit,
                degreesLeft: way.degreesLeft,
                isChosen: isChosen(way),
                isAdvised: isAdvised(way, in: course)
            )
        }
    }

    /// The first crossing of the plan where the rider must turn, or choose; failing that, its end.
    public func guidance(atSpeed speed: Double, in course: CityCourse) -> Guidance {
        let map = course.map
        let crossingMetres = course.rules.crossingMetres
        var metres = metresToJunction(in: map)
        var arriving = leg
        var isOffered = approach != .tooSoon && approach != .withinCrossing
        var rest = plan[...]
        while let way = map.wayThroughCrossing(along: rest, after: arriving, crossingMetres: crossingMetres) {
            if isOffered, Self.needsAWord(way, after: arriving, in: course) {
                return .turn(TurnDirection(degreesLeft: way.degreesLeft), inMetres: metres)
            }
            metres += way.legs.reduce(0) { $0 + map.length(of: $1) }
            arriving = way.exit
            isOffered = map.length(of: arriving) >= speed * Double(course.rules.secondsToChoose)
            rest = rest.dropFirst(way.legs.count)
        }
        return .arrive(inMetres: metres)
    }

    /// The legs that the rider will take after this one unless they steer: at least one, and then as many as
    /// cover that distance, up to the limit.
    public func legsAhead(covering metres: Double, limit: Int, in map: StreetMap) -> [Leg] {
        var legs = [next] + onward
        var last = onward.last ?? next
        var covered = legs.reduce(0) { $0 + map.length(of: $1) }
        while legs.count < limit, covered < metres {
            if isOnAutopilot || courier != nil, plan.starts(with: legs), plan.count > legs.count {
                last = plan[legs.count]
            } else {
                last = map.straightOn(after: last)
            }
            legs.append(last)
            covered += map.length(of: last)
        }
        return legs
    }

    private func isAdvised(_ way: WayOn, in course: CityCourse) -> Bool {
        switch course.game {
        case .courier: way == plannedWay(in: course)
        case .explore: !isLit(way.exit, in: course)
        }
    }

    /// A courier's plan goes straight on, and so do they.
    private func needsNoWord(among ways: [WayOn], in course: CityCourse) -> Bool {
        guard course.game == .courier else { return false }
        // With no plan left, the delivery lies at this very crossing.
        guard let planned = plannedWay(in: course) else { return courier?.job != nil }
        return isChosen(planned) && course.map.straightest(of: ways, after: leg) == planned
    }

    private static func needsAWord(_ way: WayOn, after leg: Leg, in course: CityCourse) -> Bool {
        let map = course.map
        let ways = map.waysThroughCrossing(after: leg, crossingMetres: course.rules.crossingMetres)
        guard ways.count > 1 else { return false }
        return map.isSharpTurn(from: leg, to: way.exit) || way.exit != map.straightest(of: ways, after: leg)?.exit
    }
}
