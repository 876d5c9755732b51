import Quantities

/// A rider's progress along a course, a second at a time.
public struct Journey: Equatable, Sendable {
    public private(set) var metres = 0.0
    /// In metres a second.
    public private(set) var speed = 0.0
    public private(set) var seconds = 0
    /// When the end of a route was first reached.
    public private(set) var finishSeconds: Double?
    /// Nil on a route.
    public private(set) var city: CityRide?
}

extension Journey {
    /// Where on Earth the rider is.
    public struct Position: Sendable {
        /// Nil on a route that does not say where it lies.
        public let place: Coordinate?
        /// In metres. Nil in a city, which has no heights.
        public let elevation: Double?
    }

    /// How the race against the best earlier ride stands.
    public struct Ghost: Sendable {
        /// How far the ghost has come.
        public let metres: Double
        /// How much later than the ghost the rider got here; negative when ahead.
        public let secondsBehind: Double

        /// A gap too small to show goes to the rider.
        public var isLeading: Bool { secondsBehind > 0.5 }
    }

    private static let stepsPerSecond = 10

    /// At rest, at the start.
    public init(_ course: Course) {
        if case .city(let cityCourse) = course {
            city = CityRide(cityCourse)
        }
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

    /// Moves on by one second at that power, following the road's grade. `course` is the one that it began on.
    public mutating func rideOneSecond(on course: Course, watts: Double, physics: RoadPhysics) {
        let metresBefore = metres
        let stepSeconds = 1 / Double(Self.stepsPerSecond)
        for _ in 0..<Self.stepsPerSecond {
            let newSpeed = physics.speed(after: stepSeconds, from: speed, watts: watts, grade: grade(on: course))
            metres += (speed + newSpeed) / 2 * stepSeconds
            speed = newSpeed
        }
        let covered = metres - metresBefore
        switch course {
        case .route(let route, _):
            if metresBefore < route.metres, metres >= route.metres {
                let partOfSecond = (route.metres - metresBefore) / covered
                finishSeconds = Double(seconds) + partOfSecond
            }
        case .city(let cityCourse):
            city?.advance(metres: covered, in: cityCourse)
        }
        seconds += 1
    }

    /// On a route it does nothing.
    public mutating func steer(_ steering: CityRide.Steering, on course: Course) {
        guard case .city(let cityCourse) = course else { return }
        city?.steer(steering, in: cityCourse)
    }

    /// Rise over run. Cities are flat.
    public func grade(on course: Course) -> Double {
        switch course {
        case .route(let route, _): route.grade(afterRiding: metres)
        case .city: 0
        }
    }

    /// Where the rider is on Earth, and how high, for the ride's recording.
    public func position(on course: Course) -> Position {
        switch course {
        case .route(let route, _):
            let along = route.along(afterRiding: metres)
            return Position(place: route.place(at: along), elevation: route.elevation(at: along))
        case .city(let cityCourse):
            let map = cityCourse.map
            let place = city.map { map.origin.moved(by: $0.point(in: map)) }
            return Position(place: place, elevation: nil)
        }
    }

    /// Nil before the first second, and where there is no earlier ride to race.
    public func ghost(on course: Course) -> Ghost? {
        guard case .route(let route, let ghostMetres) = course else { return nil }
        guard let ghostEnd = ghostMetres.last, seconds > 0 else { return nil }
        let here = min(metres, route.metres, ghostEnd)
        let riderSeconds = finishSeconds ?? Double(seconds)
        let ghostSeconds = Self.seconds(toReach: here, metresEachSecond: ghostMetres)
        return Ghost(metres: ghostMetres[safe: seconds - 1] ?? ghostEnd, secondsBehind: riderSeconds - ghostSeconds)
    }

    private static func seconds(toReach metres: Double, metresEachSecond: [Double]) -> Double {
        let wholeSeconds = metresEachSecond.firstIndex { $0 >= metres } ?? 0
        let before = metresEachSecond[safe: wholeSeconds - 1] ?? 0
        let covered = max(0.01, metresEachSecond[wholeSeconds] - before)
        return Double(wholeSeconds) + (metres - before) / covered
    }
}
