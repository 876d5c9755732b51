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
    /// The rest of the way through the crossing, after `next`.
    private(set) var onward: [Leg] = []
    private(set) var approach = Approach.choosing(seconds: 0)

    /// How the rider comes up to the end of their leg.
    enum Approach: Equatable {
        /// With the time that they have had so far.
        case choosing(seconds: Int)
        /// There would be no time to choose, so nothing is offered.
        case tooSoon
        /// The way through it is settled.
        case withinCrossing
    }
}

extension CityRide {
    private static let legsKeptBehind = 8
    /// Two ways out of a crossing that differ by less look the same on their buttons.
    private static let distinctDegrees = 25.0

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
        let legs = [leg, next] + behind + plan + onward
        guard legs.allSatisfy(map.legs.contains) else { return false }
        guard newlyLit.allSatisfy(map.streets.indices.contains) else { return false }
        return (0...map.length(of: leg)).contains(offset)
    }

    // MARK: Steering

    /// From left to right. None within a crossing.
    func ways(in course: CityCourse) -> [WayOn] {
        guard approach != .withinCrossing else { return [] }
        let all = course.map.waysThroughCrossing(after: leg, crossingMetres: course.rules.crossingMetres)
        let planned = plannedWay(in: course)
        let direct = all.filter { $0.legs.count == 1 }.map { $0.exit == planned?.exit ? planned ?? $0 : $0 }
        let dark = all.filter { !isLit($0.exit, in: course) }

        // Every direct way and the planned one are offered. Of the others that look alike, a dark one comes first.
        var offered = direct
        if let planned, !direct.contains(planned) {
            offered.append(planned)
        }
        for way in dark + all {
            let looksNew = offered.allSatisfy { abs($0.degreesLeft - way.degreesLeft) >= Self.distinctDegrees }
            if looksNew {
                offered.append(way)
            }
        }
        return offered.sorted { $0.degreesLeft > $1.degreesLeft }
    }

    func plannedWay(in course: CityCourse) -> WayOn? {
        course.map.wayThroughCrossing(along: plan, after: leg, crossingMetres: course.rules.crossingMetres)
    }

    func isChosen(_ way: WayOn) -> Bool {
        way.exit == (onward.last ?? next)
    }

    public mutating func steer(_ steering: Steering, in course: CityCourse) {
        switch steering {
        case .left:
            steer(to: .left, among: ways(in: course))
        case .right:
            steer(to: .right, among: ways(in: course))
        case .exit(let exit):
            guard let way = ways(in: course).first(where: { $0.exit == exit }) else { return }
            choose(way)
        case .autopilot(let isOn):
            isOnAutopilot = isOn
            chooseExit(in: course)
        }
    }

    private mutating func steer(to side: Side, among ways: [WayOn]) {
        guard let chosen = ways.firstIndex(where: isChosen) else {
            wish = Wish(side: side)
            return
        }
        if let neighbour = ways[safe: chosen + side.step] {
            choose(neighbour)
            return
        }
        let isTurningAlready = ways.count > 1 && side.isTurnedTo(byDegreesLeft: ways[chosen].degreesLeft)
        wish = isTurningAlready ? nil : Wish(side: side)
    }

    private mutating func choose(_ way: WayOn) {
        follow(way)
        wish = nil
    }

    private mutating func follow(_ way: WayOn) {
        next = way.legs[0]
        onward = Array(way.legs.dropFirst())
    }

    // MARK: Riding

    /// In metres a second. A rider who speeds up toward a choice still gets all their time to make it.
    func speedThatLeavesTimeToChoose(from speed: Double, in course: CityCourse) -> Double {
        guard case .choosing(let seconds) = approach, seconds < course.rules.secondsToChoose else { return .infinity }
        guard !choices(atSpeed: speed, in: course).isEmpty else { return .infinity }
        return metresToJunction(in: course.map) / Double(course.rules.secondsToChoose - seconds)
    }

    /// One second's riding.
    public mutating func advance(metres: Double, in course: CityCourse) {
        let speed = metres
        offset += metres
        if case .choosing(let seconds) = approach, seconds < course.rules.secondsToChoose {
            approach = .choosing(seconds: seconds + 1)
        }
        wish?.metres += metres
        if wish?.hasLapsed == true {
            wish = nil
        }
        let hasRunOutOfTime = courier?.tick() ?? false
        if hasRunOutOfTime {
            beginApproach(atSpeed: speed, in: course)
            lookAhead(in: course)
        }
        while offset >= course.map.length(of: leg) {
            crossJunction(in: course)
            beginApproach(atSpeed: speed, in: course)
            lookAhead(in: course)
        }
    }

    private mutating func beginApproach(atSpeed speed: Double, in course: CityCourse) {
        // The next delivery may lie another way than the rider was going through the crossing.
        if let courier, courier.job == nil {
            onward = []
        }
        guard onward.isEmpty else {
            next = onward.removeFirst()
            approach = .withinCrossing
            return
        }
        let isTooSoon = max(0, metresToJunction(in: course.map)) < speed * Double(course.rules.secondsToChoose)
        approach = isTooSoon ? .tooSoon : .choosing(seconds: 0)
    }

    private mutating func crossJunction(in course: CityCourse) {
        offset -= course.map.length(of: leg)
        // Nobody should have to ride round every island of a crossing.
        let around = course.map.leaving[course.map.end(of: leg)]
        let withinCrossing = around.filter { course.map.length(of: $0) < course.rules.crossingMetres }
        for ridden in [leg] + withinCrossing where !isLit(ridden, in: course) {
            newlyLit.append(ridden.streetIndex)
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
        planDelivery(in: course)
        chooseExit(in: course)
    }

    /// Takes a job if there is none, and finds the way again if the rider has left it.
    private mutating func planDelivery(in course: CityCourse) {
        guard var courier else { return }
        let map = course.map
        if courier.job == nil {
            plan = courier.takeJob(after: leg, metresAhead: metresToJunction(in: map), in: course)
            self.courier = courier
        }
        if plan.isEmpty, let goal = courier.job?.place.junction, goal != map.end(of: leg) {
            plan = course.path(after: leg, toJunction: goal) ?? []
        }
    }

    private mutating func chooseExit(in course: CityCourse) {
        guard approach != .withinCrossing else { return }
        if let wishedFor = wish?.way(among: ways(in: course)) {
            choose(wishedFor)
            return
        }
        if isOnAutopilot, courier == nil, plan.isEmpty {
            plan = wayToExplore(in: course)
        }
        // A courier is not to lose by a turn that they were not asked about.
        let followsPlan = isOnAutopilot || (courier != nil && approach == .tooSoon)
        let planned = followsPlan ? plannedWay(in: course) : nil
        if let way = planned ?? course.map.straightest(of: ways(in: course), after: leg) {
            follow(way)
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
