import Quantities

/// A rider's place in a street map, and the way that they will go next.
public struct CityRide: Equatable, Sendable {
    /// The one being ridden.
    public private(set) var leg: Leg
    /// Metres along it.
    public private(set) var offset = 0.0
    /// The exit that will be taken at its end.
    public private(set) var next: Leg
    /// The last few legs ridden, the latest last.
    public private(set) var behind: [Leg] = []
    /// Streets ridden from end to end for the first time, in order.
    public private(set) var newlyLit: [Int] = []
    public private(set) var isOnAutopilot: Bool
    /// Nil when exploring.
    public private(set) var courier: Courier?
    /// The legs after this one that lead to the delivery, or to the nearest dark street.
    public private(set) var plan: [Leg] = []
    private(set) var wish: Wish?
}

extension CityRide {
    private static let legsKeptBehind = 8

    /// At the map's start.
    public init(_ course: CityCourse) {
        let start = course.map.start
        self.init(leg: start, next: start, isOnAutopilot: course.startsOnAutopilot)
        if course.game == .courier {
            courier = Courier(seed: course.seed)
        }
        lookAhead(in: course)
    }

    /// Along the street, to the end of the present leg.
    public func metresToJunction(in map: StreetMap) -> Double {
        map.length(of: leg) - offset
    }

    /// Where the rider is.
    public func point(in map: StreetMap) -> Point {
        map.points(leg).point(at: offset)
    }

    /// Whether its street has been ridden, today or before.
    public func isLit(_ leg: Leg, in course: CityCourse) -> Bool {
        course.lit.contains(leg.streetIndex) || newlyLit.contains(leg.streetIndex)
    }

    /// Of the map's length, from 0 to 1.
    public func litShare(in course: CityCourse) -> Double {
        let newMetres = newlyLit.reduce(0) { $0 + course.map.lengths[$1] }
        return (course.litMetres + newMetres) / course.map.metres
    }

    func fits(_ map: StreetMap) -> Bool {
        let legs = [leg, next] + behind + plan
        guard legs.allSatisfy(map.legs.contains) else { return false }
        guard newlyLit.allSatisfy(map.streets.indices.contains) else { return false }
        return (0...map.length(of: leg)).contains(offset)
    }

    // MARK: Steering

    public mutating func steer(_ steering: Steering, in course: CityCourse) {
        switch steering {
        case .left:
            steer(to: .left, in: course.map)
        case .right:
            steer(to: .right, in: course.map)
        case .exit(let exit):
            guard course.map.exits(after: leg).contains(exit) else { return }
            choose(exit)
        case .autopilot(let isOn):
            isOnAutopilot = isOn
            chooseExit(in: course)
        }
    }

    private mutating func steer(to side: Side, in map: StreetMap) {
        let exits = map.exits(after: leg)
        if let chosen = exits.firstIndex(of: next), let neighbour = exits[safe: chosen + side.step] {
            choose(neighbour)
            return
        }
        let isTurningAlready = exits.count > 1 && side.isTurnedTo(byDegreesLeft: map.turn(from: leg, to: next))
        wish = isTurningAlready ? nil : Wish(side: side)
    }

    private mutating func choose(_ exit: Leg) {
        next = exit
        wish = nil
    }

    // MARK: Riding

    /// One second's riding.
    public mutating func advance(metres: Double, in course: CityCourse) {
        offset += metres
        wish?.metres += metres
        if wish?.hasLapsed == true {
            wish = nil
        }
        let hasRunOutOfTime = courier?.tick() ?? false
        if hasRunOutOfTime {
            lookAhead(in: course)
        }
        while offset >= course.map.length(of: leg) {
            crossJunction(in: course)
            lookAhead(in: course)
        }
    }

    private mutating func crossJunction(in course: CityCourse) {
        offset -= course.map.length(of: leg)
        if !isLit(leg, in: course) {
            newlyLit.append(leg.streetIndex)
        }
        courier?.pass(junction: course.map.end(of: leg))
        if plan.first == next {
            plan.removeFirst()
        } else {
            plan = []
        }
        behind = Array((behind + [leg]).suffix(Self.legsKeptBehind))
        leg = next
    }

    // MARK: Finding the way

    private mutating func lookAhead(in course: CityCourse) {
        planDelivery(in: course.map)
        chooseExit(in: course)
    }

    /// Takes a job if there is none, and finds the way again if the rider has left it.
    private mutating func planDelivery(in map: StreetMap) {
        guard var courier else { return }
        if courier.job == nil {
            plan = courier.takeJob(after: leg, metresAhead: metresToJunction(in: map), in: map)
            self.courier = courier
        }
        if plan.isEmpty, let goal = courier.job?.place.junction, goal != map.end(of: leg) {
            plan = map.path(after: leg, toJunction: goal) ?? []
        }
    }

    private mutating func chooseExit(in course: CityCourse) {
        if let wishedFor = wish?.exit(after: leg, in: course.map) {
            choose(wishedFor)
            return
        }
        if isOnAutopilot, courier == nil, plan.isEmpty {
            plan = wayToExplore(in: course)
        }
        if isOnAutopilot, let planned = plan.first {
            next = planned
        } else {
            next = course.map.straightOn(after: leg)
        }
    }

    private func wayToExplore(in course: CityCourse) -> [Leg] {
        let map = course.map
        let litToday = Set(newlyLit)
        func isDark(_ other: Leg) -> Bool {
            let street = other.streetIndex
            return street != leg.streetIndex && !course.lit.contains(street) && !litToday.contains(street)
        }
        let exits = map.exits(after: leg)
        if let darkExit = map.straightest(of: exits.filter(isDark), after: leg) {
            return [darkExit]
        }
        if let way = map.path(after: leg, to: isDark) {
            return way
        }
        // With the whole city lit, any way will do that does not keep to one loop.
        let millimetres = abs(Int(rounding: offset * 1000))
        return [exits[millimetres % exits.count]]
    }
}
