import Quantities

/// A rider's progress along a course, a second at a time.
public struct Journey: Equatable, Sendable {
    private(set) var headway = Headway()
    public private(set) var seconds = 0
    /// Nil on a route.
    public private(set) var city: CityRide?
    /// Of no use in a city.
    public private(set) var lap = Lap()
    /// Those before it, which were all finished.
    private(set) var earlierLaps: [Lap] = []
    /// That of the outing's company. Nil without one.
    public private(set) var leader: Headway?
}

extension Journey {
    /// Where on Earth the rider is.
    public struct Position: Sendable {
        /// Nil on a route that does not say where it lies.
        public let place: Coordinate?
        /// In metres. Nil in a city that has no heights.
        public let elevation: Double?
    }

    /// A bunch that waits rides this much slower than the rider whom it waits for.
    private static let waitingShareOfSpeed = 0.7
    /// In metres a second squared.
    private static let waitingBraking = 1.0

    /// At rest, at the start.
    public init(_ course: Course, outing: Outing = Outing()) {
        if case .city(let cityCourse) = course {
            city = CityRide(cityCourse)
        }
        leader = outing.company.map { Headway(metres: $0.startingLead) }
    }

    /// Of the whole ride.
    public var metres: Double { headway.metres }
    /// In metres a second.
    public var speed: Double { headway.speed }

    public var lapMetres: Double { metres - lap.startMetres }
    public var lapSeconds: Int { seconds - lap.startSeconds }
    /// When the end of a route was reached in this lap.
    public var finishSeconds: Double? { lap.finishSeconds }

    /// This one too.
    public var laps: [LapTime] {
        (earlierLaps + [lap]).map { LapTime(startSeconds: $0.startSeconds, finishSeconds: $0.finishSeconds) }
    }

    /// Whether it can go on along that course. One that was read back may name streets that the map does not have.
    public func fits(_ course: Course) -> Bool {
        switch course {
        case .route:
            return city == nil
        case .city(let cityCourse):
            return city?.fits(cityCourse.map) ?? false
        }
    }

    // MARK: Riding

    /// Moves on by one second at that power, following the road's grade. `course` is the one that it began on.
    public mutating func rideOneSecond(
        on course: Course, watts: Double, physics: RoadPhysics, outing: Outing = Outing()
    ) {
        if !isWaitingAtFinish() {
            move(on: course, watts: watts, physics: physics, outing: outing)
        }
        seconds += 1
        if outing.brakes, case .route(let route, _) = course, lapMetres >= 2 * route.metres {
            choose(.goAgain, outing: outing)
        }
    }

    private mutating func move(on course: Course, watts: Double, physics: RoadPhysics, outing: Outing) {
        let before = self
        var physics = outing.physics(ofRider: physics)
        moveLeader(on: course, physics: physics, outing: outing)
        if before.isDrafting(in: outing) {
            physics.dragArea *= Company.shelter
        }
        headway.rideOneSecond(
            watts: outing.watts(fromMeasured: watts),
            physics: physics,
            bends: outing.brakes ? bends(aheadOf: metres, on: course) : .none,
            topSpeed: topSpeed(on: course)
        ) { before.grade(at: $0, on: course) }

        switch course {
        case .route(let route, _):
            lap.time(before.lapMetres...lapMetres, from: Double(lapSeconds), of: route, climbs: outing.climbs)
            if outing.brakes, finishSeconds != nil, before.finishSeconds == nil {
                lap.isAtFinish = true
                headway.speed = 0
            }
        case .city(let cityCourse):
            city?.advance(metres: headway.metres - before.metres, in: cityCourse)
        }
    }

    /// On a route it does nothing.
    public mutating func steer(_ steering: CityRide.Steering, on course: Course) {
        guard case .city(let cityCourse) = course else { return }
        city?.steer(steering, in: cityCourse)
    }

    /// Before the finish it does nothing.
    public mutating func choose(_ choice: Lap.Choice, outing: Outing) {
        guard finishSeconds != nil else { return }
        lap.isAtFinish = false
        guard choice == .goAgain else { return }
        earlierLaps.append(lap)
        lap = Lap(startMetres: metres, startSeconds: seconds)
        headway.speed = 0
        leader = outing.company.map { Headway(metres: metres + $0.startingLead) }
    }

    public func isDrafting(in outing: Outing) -> Bool {
        guard let leader, let company = outing.company else { return false }
        return company.shelters(riderBehindLeaderBy: leader.metres - metres)
    }

    private mutating func isWaitingAtFinish() -> Bool {
        if let finishSeconds, Double(lapSeconds) - finishSeconds >= Lap.secondsToAnswer {
            lap.isAtFinish = false
        }
        return lap.isAtFinish
    }

    private mutating func moveLeader(on course: Course, physics: RoadPhysics, outing: Outing) {
        guard var moved = leader, let company = outing.company else { return }
        let waits = company.waits(forRiderBehindLeaderBy: moved.metres - metres)
        let waitingSpeed = max(speed * Self.waitingShareOfSpeed, moved.speed - Self.waitingBraking)
        moved.rideOneSecond(
            watts: company.watts,
            physics: physics,
            bends: isBeyondFinish(moved.metres, on: course) ? .none : bends(aheadOf: moved.metres, on: course),
            topSpeed: waits ? waitingSpeed : .infinity
        ) { leadersGrade(at: $0, on: course) }
        leader = moved
    }

    private func topSpeed(on course: Course) -> Double {
        guard case .city(let cityCourse) = course, let city else { return .infinity }
        return city.speedThatLeavesTimeToChoose(from: speed, in: cityCourse)
    }

    // MARK: The road

    /// Rise over run, where the rider is.
    public func grade(on course: Course) -> Double {
        lap.isAtFinish ? 0 : grade(at: metres, on: course)
    }

    /// A leader who finishes first rides straight on, so that their lead stays what it was.
    func leadersGrade(at mark: Double, on course: Course) -> Double {
        guard case .route(let route, _) = course, isBeyondFinish(mark + route.spacing, on: course) else {
            return grade(at: mark, on: course)
        }
        return route.grade(afterRiding: route.metres - route.spacing)
    }

    private func isBeyondFinish(_ mark: Double, on course: Course) -> Bool {
        guard case .route(let route, _) = course, finishSeconds == nil || lap.isAtFinish else { return false }
        return mark - lap.startMetres > route.metres
    }

    /// At a distance along the ride. In a city the way is known only near the rider, so it is that of their street.
    private func grade(at mark: Double, on course: Course) -> Double {
        switch course {
        case .route(let route, _):
            return route.grade(afterRiding: mark - lap.startMetres)
        case .city(let cityCourse):
            guard let city else { return 0 }
            return cityCourse.map.grade(on: city.leg, at: city.offset + mark - metres)
        }
    }

    /// Where the rider is on Earth, and how high, for the ride's recording.
    public func position(on course: Course) -> Position {
        switch course {
        case .route(let route, _):
            let along = lap.isAtFinish ? route.metres : route.along(afterRiding: lapMetres)
            return Position(place: route.place(at: along), elevation: route.elevation(at: along))
        case .city(let cityCourse):
            let map = cityCourse.map
            let place = city.map { map.origin.moved(by: $0.point(in: map)) }
            return Position(place: place, elevation: city.flatMap { map.height(on: $0.leg, at: $0.offset) })
        }
    }

    private func bends(aheadOf mark: Double, on course: Course) -> Bends {
        switch course {
        case .route(let route, _):
            // Only as far as the end of the road, since nobody brakes for the finish.
            let passes = ((mark - lap.startMetres) / route.metres).rounded(.down)
            let pass = (passes * route.metres)...((passes + 1) * route.metres)
            return Bends(aheadOf: mark) { metres in
                route.point(at: route.along(afterRiding: (metres - lap.startMetres).clamped(to: pass)))
            }
        case .city(let cityCourse):
            guard let city else { return .none }
            let way = city.passages(metresRidden: metres, reaching: Bends.sightMetres, in: cityCourse.map)
            return Bends(aheadOf: mark) { metres in
                let passage = way.passage(at: metres)
                return passage.points.point(at: metres - passage.startMetres)
            }
        }
    }
}

/// When a lap began in its ride, and how long it took to the finish.
public struct LapTime: Equatable, Sendable {
    public let startSeconds: Int
    /// Nil if the finish was not reached.
    public let finishSeconds: Double?

    public init(startSeconds: Int, finishSeconds: Double?) {
        self.startSeconds = startSeconds
        self.finishSeconds = finishSeconds
    }
}
