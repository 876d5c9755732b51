import Cityscape
import Meshes
import Quantities
import Riding
import Routes
import TextFormats

/// A route or a city ride in words, and in the numbers that the 3D view glides between.
public struct RoadDisplay {
    private let road: RideSnapshot.Road
    private let units: UnitSystem
    private var journey: Journey { road.journey }

    public init(_ road: RideSnapshot.Road, units: UnitSystem) {
        self.road = road
        self.units = units
    }

    /// Where the rider is, what remains, and how the race stands.
    public var lines: (place: String, progress: String, contest: String) {
        switch road.course {
        case .route(let route, _):
            let left =
                "\(distance(route.metres - journey.metres)) to go, \(Figure.whole(units.height(metres: route.ascent(from: journey.metres, to: route.metres)))) \(units.heightUnit) up"
            let gap = journey.ghost(on: road.course).map {
                "\(Figure.whole(abs($0.secondsBehind))) s \($0.secondsBehind > 0.5 ? "behind" : "ahead of") your best"
            }
            return (
                "\(Figure.decimal(journey.grade(on: road.course) * 100, places: 1))%",
                journey.finishSeconds.map { "Finished in \(Figure.clock($0))" } ?? left, gap ?? ""
            )
        case .city(let course):
            guard let ride = journey.city else { return ("", "", "") }
            let street = name(of: ride.leg, in: course.map)
            guard let courier = ride.courier else {
                return (street, "\(Figure.decimal(ride.litShare(in: course) * 100, places: 1))% explored", "")
            }
            let job = courier.job.map { "To \($0.place.name): \(Figure.clock(Double($0.secondsLeft)))" } ?? ""
            return (street, job, "\(directions(ride, in: course.map)) · \(courier.score) points")
        }
    }

    func json(in scenery: (any Scenery)?) -> JSON {
        let trail = scenery?.trail(of: journey).map {
            [$0.metres, $0.place.x, $0.place.y, $0.place.z].map { $0.rounded(places: 2) }
        }
        let ghost = journey.ghost(on: road.course)
        let common: JSON = [
            "metres": journey.metres.rounded(places: 2), "speed_m_per_s": journey.speed.rounded(places: 2),
            "grade_pct": (journey.grade(on: road.course) * 100).rounded(places: 1), "gear": road.gear,
            "ghost_m": ghost?.metres,
            "ghost_gap_s": ghost?.secondsBehind.rounded(places: 1),
            "finish_s": journey.finishSeconds?.rounded(places: 1), "trail": trail,
        ]
        guard case .city(let course) = road.course, let ride = journey.city else { return common }
        let (exits, isNear) = (
            course.map.exits(after: ride.leg), ride.metresToJunction(in: course.map) < max(90, journey.speed * 12)
        )
        let choices = (isNear && exits.count > 1 ? exits : []).map { exit -> JSON in
            let degrees = course.map.turn(from: ride.leg, to: exit)
            return [
                "leg": exit, "degrees": degrees.rounded(), "turn": Self.word(forTurn: degrees),
                "name": name(of: exit, in: course.map),
                "is_chosen": exit == ride.next,
                "is_advised": course.game == .courier ? exit == ride.plan.first : !ride.isLit(exit, in: course),
            ]
        }
        return common.merging([
            "street": course.map.street(ride.leg).name, "choices": choices, "autopilot": ride.isOnAutopilot,
            "lit_streets": course.lit.count + ride.newlyLit.count,
            "deliveries": ride.courier?.deliveries, "score": ride.courier?.score,
            "overlay": "\(ride.leg) \(ride.newlyLit.count) \(ride.courier?.job?.place.junction ?? -1)",
        ])
    }

    private func name(of leg: Leg, in map: StreetMap) -> String {
        map.street(leg).name.isEmpty ? (map.street(leg).width <= 4 ? "Cycle path" : "Side road") : map.street(leg).name
    }

    private func distance(_ metres: Double) -> String {
        units.height(metres: metres) < 950
            ? "\(Int(rounding: units.height(metres: metres) / 10) * 10) \(units.heightUnit)"
            : "\(Figure.decimal(units.distance(metres: metres), places: 1)) \(units.distanceUnit)"
    }

    /// The first junction on the way where the rider must turn, or choose.
    private func directions(_ ride: CityRide, in map: StreetMap) -> String {
        var (metres, leg) = (ride.metresToJunction(in: map), ride.leg)
        for next in ride.plan {
            let (exits, degrees) = (map.exits(after: leg), map.turn(from: leg, to: next))
            if exits.count > 1, abs(degrees) > 45 || next != CityRide.straightOn(after: leg, among: exits, in: map) {
                return "\(Self.word(forTurn: degrees)) in \(distance(metres))"
            }
            (metres, leg) = (metres + map.lengths[next / 2], next)
        }
        return "There in \(distance(metres))"
    }

    private static func word(forTurn degrees: Double) -> String {
        abs(degrees) < 20 ? "Straight" : degrees > 0 ? "Left" : "Right"
    }
}
