import Cityscape
import HTTPMessages
import LiveRide
import Mannequin
import Meshes
import Riding
import Routes

/// The meshes of the 3D view.
enum SceneRoutes {
    static let routes: [Endpoint] = [
        .getWithoutHistory("/ride/cyclist.glb") { _ in .model(Cyclist.model) },
        .getWithoutHistory("/ride/tiles/:x/:y", tile),
        .getWithoutHistory("/ride/overlay.glb", overlay),
    ]

    private static func tile(_ request: AdmittedRequest) throws -> Response {
        guard let x = Int16(request["x"]), let y = Int16(request["y"]) else { throw Failure.notFound }
        let scenery = try request.app.sceneryCache.load(for: request)
        return .model(scenery.tile(x: Int(x), y: Int(y)))
    }

    /// What changes during a city ride: lit streets, and the way to a delivery.
    private static func overlay(_ request: AdmittedRequest) throws -> Response {
        guard let scenery = try request.app.sceneryCache.load(for: request) as? CityScenery,
            let road = request.snapshot.ride.road,
            case .city(let course) = road.course,
            let ride = road.journey.city
        else { throw Failure.notFound }
        return .model(scenery.overlay(of: ride, in: course))
    }
}

extension Response {
    static func model(_ model: Model) -> Response {
        Response(type: "model/gltf-binary", body: .bytes(model.glb))
    }
}
