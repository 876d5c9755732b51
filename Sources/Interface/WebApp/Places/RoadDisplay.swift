import Cityscape
import Meshes
import Quantities
import Riding
import Routes
import TextFormats

/// A route or a city ride in words, and in the numbers that the 3D view glides between.
public struct RoadDisplay {
    public struct Lines {
        /// Where the rider is.
        public let place: String
        /// What remains.
        public let progress: String
        /// How the race stands.
        public let contest: String
    }

    /// In metres or feet. A longer distance is given in kilometres or miles.
    private static let longestShortDistance = 950.0

    private let road: RideSnapshot.Road
    private let units: UnitSystem

    public init(_ road: RideSnapshot.Road, units: UnitSystem) {
        self.road = road
        self.units = units
    }

    private var journey: Journey { road.journey }
    private var gradePercent: Double { journey.grade(on: road.course) * 100 }

    // MARK: Words

    public var lines: Lines {
        switch road.course {
        case .route(let route, _):
            let grade = "\(Figure.decimal(gradePercent, places: 1))%"
            return Lines(place: grade, progress: progress(along: route), contest: gapToGhost)
        case .city(let course):
            guard let ride = journey.city else { return Lines(place: "", progress: "", contest: "") }
            return lines(of: ride, in: course)
        }
    }

    private func progress(along route: Route) -> String {
        if let seconds = journey.finishSeconds {
            return "Finished in \(Figure.clock(seconds))"
        }
        let remaining = distance(route.metres - journey.metres)
        let ascent = units.height(metres: route.ascent(from: journey.metres, to: route.metres))
        return "\(remaining) to go, \(Figure.whole(ascent)) \(units.heightUnit) up"
    }

    private var gapToGhost: String {
        guard let ghost = journey.ghost(on: road.course) else { return "" }
        let seconds = Figure.whole(abs(ghost.secondsBehind))
        return ghost.isLeading ? "\(seconds) s behind your best" : "\(seconds) s ahead of your best"
    }

    private func lines(of ride: CityRide, in course: CityCourse) -> Lines {
        let street = Self.name(of: course.map.street(ride.leg))
        guard let courier = ride.courier else {
            let percent = Figure.decimal(ride.litShare(in: course) * 100, places: 1)
            return Lines(place: street, progress: "\(percent)% explored", contest: "")
        }
        let guidance = words(for: ride.guidance(atSpeed: journey.speed, in: course))
        let job = Self.words(for: courier.job)
        return Lines(place: street, progress: job, contest: "\(guidance) · \(courier.score) points")
    }

    private func words(for guidance: Guidance) -> String {
        switch guidance {
        case .turn(let direction, let metres): "\(Self.word(for: direction)) in \(distance(metres))"
        case .arrive(let metres): "There in \(distance(metres))"
        }
    }

    private static func words(for job: Courier.Job?) -> String {
        guard let job else { return "" }
        return "To \(job.place.name): \(Figure.clock(Double(job.secondsLeft)))"
    }

    private static func word(for direction: TurnDirection) -> String {
        switch direction {
        case .straight: "Straight"
        case .left: "Left"
        case .right: "Right"
        }
    }

    private static func name(of street: StreetMap.Street) -> String {
        guard street.name.isEmpty else { return street.name }
        return street.isPath ? "Cycle path" : "Side road"
    }

    private func distance(_ metres: Double) -> String {
        let short = units.height(metres: metres)
        if short < Self.longestShortDistance {
            let nearestTen = Int(rounding: short / 10) * 10
            return "\(nearestTen) \(units.heightUnit)"
        }
        return "\(Figure.decimal(units.distance(metres: metres), places: 1)) \(units.distanceUnit)"
    }

    // MARK: Numbers

    func json(in scenery: (any Scenery)?) -> JSON {
        let ghost = journey.ghost(on: road.course)
        let trail = scenery?.trail(of: journey).map(Self.numbers)
        let common: JSON = [
            "metres": journey.metres.rounded(places: 2),
            "speed_m_per_s": journey.speed.rounded(places: 2),
            "grade_pct": gradePercent.rounded(places: 1),
            "gear": road.gear,
            "ghost_m": ghost?.metres,
            "ghost_gap_s": ghost?.secondsBehind.rounded(places: 1),
            "finish_s": journey.finishSeconds?.rounded(places: 1),
            "trail": trail,
        ]
        guard case .city(let course) = road.course, let ride = journey.city else { return common }
        return common.merging(json(of: ride, in: course))
    }

    private func json(of ride: CityRide, in course: CityCourse) -> JSON {
        let choices = ride.choices(atSpeed: journey.speed, in: course)
        return [
            "street": course.map.street(ride.leg).name,
            "choices": choices.map { Self.json(of: $0, in: course.map) },
            "autopilot": ride.isOnAutopilot,
            "lit_streets": course.lit.count + ride.newlyLit.count,
            "deliveries": ride.courier?.deliveries,
            "score": ride.courier?.score,
            "overlay": Self.overlayKey(of: ride),
        ]
    }

    private static func json(of choice: TurnChoice, in map: StreetMap) -> JSON {
        [
            "leg": choice.leg,
            "degrees": choice.degreesLeft.rounded(),
            "turn": word(for: choice.direction),
            "name": name(of: map.street(choice.leg)),
            "is_chosen": choice.isChosen,
            "is_advised": choice.isAdvised,
        ]
    }

    /// The page fetches the game's overlay again whenever this changes.
    private static func overlayKey(of ride: CityRide) -> String {
        let goal = ride.courier?.job?.place.junction ?? -1
        return "\(ride.leg) \(ride.newlyLit.count) \(goal)"
    }

    private static func numbers(of point: TrailPoint) -> [Double] {
        let numbers = [point.metres, point.place.x, point.place.y, point.place.z]
        return numbers.map { $0.rounded(places: 2) }
    }
}
