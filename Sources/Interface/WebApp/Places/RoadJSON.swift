import Cityscape
import LiveRide
import Mannequin
import Meshes
import Quantities
import Riding
import Routes
import TextFormats

/// A route or a city ride in the numbers that the 3D view glides between.
struct RoadJSON {
    /// Someone of the house who is further off is not drawn.
    private static let fellowSightMetres = 150.0

    let road: RideSnapshot.Road
    let fellowRiders: [FellowRider]
    /// Nil until a screen has asked for it.
    let scenery: (any Scenery)?

    private var journey: Journey { road.journey }

    var json: JSON {
        let ghost = journey.ghost(on: road.course)
        let grade = journey.grade(on: road.course)
        let trail = scenery?.trail(of: journey)
        let common: JSON = [
            "metres": journey.metres.rounded(places: 2),
            "lap_m": journey.lapMetres.rounded(places: 2),
            "speed_m_per_s": journey.speed.rounded(places: 2),
            "grade_pct": (grade * 100).rounded(places: 1),
            "is_standing": Cyclist.stands(onGrade: grade),
            "is_at_finish": journey.lap.isAtFinish,
            "gear": road.gear,
            "ghost_m": ghost?.metres,
            "ghost_gap_s": ghost?.secondsBehind.rounded(places: 1),
            "climb_gap_s": journey.ascent(in: road.outing)?.secondsBehindBest?.rounded(places: 1),
            "finish_s": journey.finishSeconds?.rounded(places: 1),
            "trail": trail?.map(Self.numbers),
            "company": company,
            "riders": fellowRiders.map { json(of: $0, seenFrom: trail) },
        ]
        guard case .city(let course) = road.course, let ride = journey.city else { return common }
        return common.merging(json(of: ride, in: course))
    }

    private var company: JSON? {
        guard let company = road.outing.company, let leader = journey.leader else { return nil }
        let pace = Figure.decimal(company.wattsPerKilogram, places: 1)
        return [
            "kind": company.kind.rawValue,
            "label": "\(company.kind == .bunch ? "Robots" : "Robot") · \(pace) W/kg",
            "metres": leader.metres.rounded(places: 2),
            "speed_m_per_s": journey.lap.isAtFinish ? 0 : leader.speed.rounded(places: 2),
            "gap_s": road.secondsBehindCompany?.rounded(places: 1),
            "is_drafting": journey.isDrafting(in: road.outing),
            "slots": company.slots.map { [$0.metresBehindLeader.rounded(places: 1), $0.metresRight] },
        ]
    }

    private func json(of rider: FellowRider, seenFrom ownTrail: [TrailPoint]?) -> JSON {
        let trail = scenery?.trail(of: rider.journey) ?? []
        let isInSight = zip(trail, ownTrail ?? []).contains { ($0.place - $1.place).length < Self.fellowSightMetres }
        return [
            "rider": rider.person.id.rawValue,
            "name": rider.person.name,
            "gap_s": rider.gapSeconds?.rounded(places: 1),
            "metres": rider.journey.metres.rounded(places: 2),
            "speed_m_per_s": rider.isRiding ? rider.journey.speed.rounded(places: 2) : 0,
            "trail": isInSight ? trail.map(Self.numbers) : nil,
        ]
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
            "turn": choice.direction.word,
            "name": map.street(choice.leg).label,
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
