import Cityscape
import LiveRide
import Logbook
import People
import Quantities
import Riding
import Routes
import Synchronization

/// The 3D world of each ride under way.
final class SceneryCache: Sendable {
    private let loaded = Mutex<[ActivityID: any Scenery]>([:])

    /// Nil until a screen has asked for it, so that the ride itself never waits for a map to load.
    func scenery(ofRide id: ActivityID?) -> (any Scenery)? {
        guard let id else { return nil }
        return loaded.withLock { $0[id] }
    }

    func load(for request: AdmittedRequest) throws -> any Scenery {
        let snapshot = request.snapshot
        guard let ticket = snapshot.ticket, let course = snapshot.ride.road?.course else { throw Failure.notFound }
        if let known = scenery(ofRide: ticket.id) {
            return known
        }

        let rider = request.app.household.logbook(of: snapshot.person)
        let scenery = try Self.build(course, id: ticket.courseID, places: rider.places, units: snapshot.person.units)
        let underWay = request.hub.snapshots.compactMap(\.ticket?.id)
        loaded.withLock { loaded in
            loaded = loaded.filter { underWay.contains($0.key) }
            loaded[ticket.id] = scenery
        }
        return scenery
    }

    /// A ride's own plan holds only a city's streets, so a replay has no buildings.
    private static func build(_ course: Course, id: CourseID?, places: Places, units: UnitSystem) throws -> any Scenery
    {
        switch course {
        case .route(let route, _):
            return try Landscape(route, on: id.flatMap(places.ground), units: units)
        case .city(let cityCourse):
            let city = try id.flatMap(places.city)
            return CityScenery(city ?? City(bare: cityCourse.map))
        }
    }
}
