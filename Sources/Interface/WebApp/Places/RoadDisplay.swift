import LiveRide
import People
import Quantities
import Riding
import Routes
import TextFormats

/// A route or a city ride in words.
public struct RoadDisplay {
    /// In metres or feet. A longer distance is given in kilometres or miles.
    private static let longestShortDistance = 950.0

    private let road: RideSnapshot.Road
    private let fellowRiders: [FellowRider]
    private let units: UnitSystem

    /// Nil for a ride that goes nowhere.
    init?(_ hub: HubSnapshot) {
        guard let road = hub.ride.road else { return nil }
        self.road = road
        fellowRiders = hub.fellowRiders
        units = hub.person.units
    }

    private var journey: Journey { road.journey }

    private var city: (ride: CityRide, course: CityCourse)? {
        guard case .city(let course) = road.course, let ride = journey.city else { return nil }
        return (ride, course)
    }

    /// Empty in a city that has no hills.
    public var grade: String {
        if let city, city.course.map.heights == nil { return "" }
        return "\(Figure.decimal(journey.grade(on: road.course) * 100, places: 1))%"
    }

    /// Where the rider is.
    public var place: String {
        if let city { return city.course.map.street(city.ride.leg).label }
        guard let ascent = journey.ascent(in: road.outing) else { return "" }
        let name = Climb.name(at: ascent.index, of: road.outing.climbs.count)
        let time = "\(name) \(Figure.clock(ascent.seconds))"
        guard case .route(let route, _) = road.course, !route.ends(with: ascent.climb) else { return time }
        return "\(time), \(distance(ascent.climb.end - journey.lapMetres)) to the top"
    }

    /// What remains.
    public var progress: String {
        if case .route(let route, _) = road.course { return progress(along: route) }
        guard let city else { return "" }
        guard let courier = city.ride.courier else {
            return "\(Figure.decimal(city.ride.litShare(in: city.course) * 100, places: 1))% explored"
        }
        return courier.job.map { "To \($0.place.name): \(Figure.clock(Double($0.secondsLeft)))" } ?? ""
    }

    /// How the race against the clock stands.
    public var contest: String {
        if let city, let courier = city.ride.courier {
            let guidance = words(for: city.ride.guidance(atSpeed: journey.speed, in: city.course))
            return "\(guidance) · \(courier.score) points"
        }
        guard !road.outing.isAided else { return "" }
        if let seconds = journey.ascent(in: road.outing)?.secondsBehindBest {
            return "\(Self.gap(seconds)) your best climb"
        }
        if let ghost = journey.ghost(on: road.course) {
            return "\(Self.gap(ghost.secondsBehind)) your best"
        }
        return journey.bestFinishBeforeThisLap(on: road.course).map { "To beat: \(Figure.clock($0))" } ?? ""
    }

    /// The gaps to the others on the road.
    public var company: String {
        let people = fellowRiders.compactMap { rider in
            rider.gapSeconds.map { "\(Self.gap($0)) \(rider.person.name.singleLine)" }
        }
        return (people + [gapToCompany].compactMap { $0 }).joined(separator: " · ")
    }

    /// What a star beside a turn means.
    var star: String {
        guard let city else { return "" }
        return city.ride.courier == nil ? "★ not ridden yet" : "★ the way to your delivery"
    }

    /// What has just been achieved. Nil most of the time.
    var news: String? {
        if let city { return city.ride.courier?.news }
        guard !journey.lap.isAtFinish, let (summit, best) = journey.freshSummit(in: road.outing) else { return nil }
        return "Top in \(Figure.clock(summit.seconds)).\(comparison(of: summit.seconds, withBest: best))"
    }

    /// Nil unless the rider stands at the finish.
    var result: String? {
        guard journey.lap.isAtFinish, let seconds = journey.finishSeconds else { return nil }
        let best = journey.bestFinishBeforeThisLap(on: road.course)
        return "Finished in \(Figure.clock(seconds)).\(comparison(of: seconds, withBest: best))"
    }

    private func comparison(of seconds: Double, withBest best: Double?) -> String {
        guard !road.outing.isAided, let best else { return "" }
        guard abs(seconds - best) >= 0.5 else { return " That equals your best." }
        let difference = Self.time(abs(seconds - best))
        return seconds < best ? " Your best by \(difference)!" : " \(difference) off your best."
    }

    private func progress(along route: Route) -> String {
        guard !journey.lap.isAtFinish else { return "At the finish" }
        if journey.finishSeconds != nil {
            return "\(distance(route.along(afterRiding: journey.lapMetres))) back to the start"
        }
        let remaining = distance(route.metres - journey.lapMetres)
        let ascent = units.height(metres: route.ascent(from: journey.lapMetres, to: route.metres))
        return "\(remaining) to go, \(Figure.whole(ascent)) \(units.heightUnit) up"
    }

    private var gapToCompany: String? {
        guard let company = road.outing.company, let seconds = road.secondsBehindCompany else { return nil }
        guard !journey.isDrafting(in: road.outing) else { return "Drafting in the bunch" }
        return "\(Self.gap(seconds)) the \(company.kind == .bunch ? "bunch" : "pace partner")"
    }

    /// "12 s behind", to be followed by whom.
    private static func gap(_ secondsBehind: Double) -> String {
        guard abs(secondsBehind) >= 0.5 else { return "Level with" }
        return "\(time(abs(secondsBehind))) \(secondsBehind > 0 ? "behind" : "ahead of")"
    }

    private static func time(_ seconds: Double) -> String {
        seconds < 99.5 ? "\(Figure.whole(seconds)) s" : Figure.clock(seconds.rounded())
    }

    private func words(for guidance: Guidance) -> String {
        switch guidance {
        case .turn(let direction, let metres): "\(direction.word) in \(distance(metres))"
        case .arrive(let metres): "There in \(distance(metres))"
        }
    }

    private func distance(_ metres: Double) -> String {
        let short = units.height(metres: metres)
        if short < Self.longestShortDistance {
            let nearestTen = Int(rounding: short / 10) * 10
            return "\(nearestTen) \(units.heightUnit)"
        }
        return "\(Figure.decimal(units.distance(metres: metres), places: 1)) \(units.distanceUnit)"
    }
}

extension TurnDirection {
    var word: String {
        switch self {
        case .straight: "Straight"
        case .left: "Left"
        case .right: "Right"
        case .back: "Turn round"
        }
    }
}

extension StreetMap.Street {
    var label: String {
        guard name.isEmpty else { return name }
        return isPath ? "Cycle path" : "Side road"
    }
}

extension Climb {
    static func name(at index: Int, of count: Int) -> String {
        count == 1 ? "Climb" : "Climb \(index + 1)"
    }
}
