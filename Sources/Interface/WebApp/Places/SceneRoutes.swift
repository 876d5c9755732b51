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
        .getWithoutHistory("/ride/cyclist.glb") { _ in .model(Cyclist.seatedModel) },
        .getWithoutHistory("/ride/cyclist-standing.glb") { _ in .model(Cyclist.standingModel) },
        .getWithoutHistory("/ride/tiles/:x/:y") { try model(of: $0) { $0.tile(x: $1, y: $2) } },
        .getWithoutHistory("/ride/horizon/:x/:y") { try model(of: $0) { $0.horizon(x: $1, y: $2) } },
        .getWithoutHistory("/ride/overlay.glb", overlay),
    ]

    /// For the tile that the address names.
    private static func model(of request: AdmittedRequest, make: (any Scenery, Int, Int) -> Model) throws -> Response {
        guard let x = Int16(request["x"]), let y = Int16(request["y"]) else { throw Failure.notFound }
        let scenery = try request.app.sceneryCache.load(for: request)
        return .model(make(scenery, Int(x), Int(y)))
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
