/// Which way an exit leads, as a rider would say it.
public enum TurnDirection: Equatable, Sendable {
    case straight
    case left
    case right

    private static let leastTurnDegrees = 20.0

    public init(degreesLeft degrees: Double) {
        if abs(degrees) < Self.leastTurnDegrees {
            self = .straight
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
    /// A sharper turn is announced even where the rider would take it unasked.
    private static let unannouncedDegrees = 45.0

    /// From left to right. Empty while the junction is far off, and where it has only one way on.
    ///
    /// - Parameter speed: In metres a second.
    public func choices(atSpeed speed: Double, in course: CityCourse) -> [TurnChoice] {
        let map = course.map
        let exits = map.exits(after: leg)
        let notice = max(Self.noticeMetres, speed * Self.noticeSeconds)
        guard exits.count > 1, metresToJunction(in: map) < notice else { return [] }
        return exits.map { exit in
            TurnChoice(
                leg: exit,
                degreesLeft: map.turn(from: leg, to: exit),
                isChosen: exit == next,
                isAdvised: isAdvised(exit, in: course)
            )
        }
    }

    /// The first junction of the plan where the rider must turn, or choose; failing that, its end.
    public func guidance(in map: StreetMap) -> Guidance {
        var metres = metresToJunction(in: map)
        var arriving = leg
        for departing in plan {
            if Self.needsAWord(from: arriving, to: departing, in: map) {
                let direction = TurnDirection(degreesLeft: map.turn(from: arriving, to: departing))
                return .turn(direction, inMetres: metres)
            }
            metres += map.length(of: departing)
            arriving = departing
        }
        return .arrive(inMetres: metres)
    }

    /// The legs that the rider will take after this one unless they steer: at least one, and then as many as
    /// cover that distance, up to the limit.
    public func legsAhead(covering metres: Double, limit: Int, in map: StreetMap) -> [Leg] {
        var legs = [next]
        var last = next
        var covered = map.length(of: next)
        while legs.count < limit, covered < metres {
            if isOnAutopilot, plan.starts(with: legs), plan.count > legs.count {
                last = plan[legs.count]
            } else {
                last = map.straightOn(after: last)
            }
            legs.append(last)
            covered += map.length(of: last)
        }
        return legs
    }

    private func isAdvised(_ exit: Leg, in course: CityCourse) -> Bool {
        switch course.game {
        case .courier: exit == plan.first
        case .explore: !isLit(exit, in: course)
        }
    }

    private static func needsAWord(from leg: Leg, to exit: Leg, in map: StreetMap) -> Bool {
        guard map.exits(after: leg).count > 1 else { return false }
        let isSharp = abs(map.turn(from: leg, to: exit)) > unannouncedDegrees
        return isSharp || exit != map.straightOn(after: leg)
    }
}
