import Cityscape
import HTTPServer
import LiveRide
import Logbook
import Mannequin
import Meshes
import Quantities
import Riding
import Routes
import Synchronization
import TextFormats
import TrainingStore

/// The 3D world of the ride under way.
final class SceneryCache: Sendable {
    private let current = Mutex<(rideID: String, scenery: any Scenery)?>(nil)

    /// Nil until a screen has asked for it, so that the ride itself never waits for a map to load.
    func scenery(ofRide id: String?) -> (any Scenery)? { current.withLock { $0?.rideID == id ? $0?.scenery : nil } }

    func load(for context: RequestContext) throws -> any Scenery {
        let snapshot = context.hub.snapshot
        if let loaded = scenery(ofRide: snapshot.ticket?.id) { return loaded }
        guard let ticket = snapshot.ticket, let course = snapshot.ride.road?.course else { throw Failure.notFound }
        let scenery: any Scenery
        switch course {
        case .route(let route, _): scenery = Landscape(route)
        case .city(let course):
            let rider = Logbook(
                store: context.store, person: context.people.first { $0.id == ticket.personID } ?? context.person)
            scenery = try CityScenery(ticket.courseID.flatMap(rider.city) ?? City(bare: course.map))
        }
        current.withLock { $0 = (ticket.id, scenery) }
        return scenery
    }
}

enum SceneRoutes {
    static let routes: [Endpoint] = [
        .get("/ride/cyclist.glb") { _ in model(Cyclist.model) },
        .get("/ride/tiles/:x/:y") { context in
            guard let x = Int16(context["x"]), let y = Int16(context["y"]) else { throw Failure.notFound }
            return try model(context.app.sceneryCache.load(for: context).tile(x: Int(x), y: Int(y)))
        },
        .get("/ride/overlay.glb") { context in
            guard let scenery = try context.app.sceneryCache.load(for: context) as? CityScenery,
                let road = context.hub.snapshot.ride.road,
                case .city(let course) = road.course, let ride = road.journey.city
            else { throw Failure.notFound }
            return model(scenery.overlay(of: ride, in: course))
        },
    ]

    private static func model(_ model: Model) -> Response {
        Response(type: "model/gltf-binary", body: .bytes(model.glb))
    }
}
