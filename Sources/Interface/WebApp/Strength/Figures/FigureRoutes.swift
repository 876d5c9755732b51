import HTTPMessages
import Mannequin
import Meshes
import Strength
import Synchronization
import TextFormats

/// Each exercise's icon and animation.
enum FigureRoutes {
    static let routes: [Endpoint] = [
        .getWithoutHistory("/strength/exercises/:id/icon.svg", showIcon),
        .getWithoutHistory("/strength/exercises/:id/figure.glb", downloadFigure),
        .getWithoutHistory("/strength/exercises/:id/figure.usdz", showInRoom),
    ]

    /// Each icon takes a pose to be solved, and the journal shows all sixty.
    private static let drawnIcons = Mutex<[Exercise: String]>([:])

    private static func showIcon(_ request: AdmittedRequest) throws -> Response {
        let exercise = try Exercise.named(inRequest: request["id"])
        let svg = icon(of: exercise)
        return Response(type: "image/svg+xml", body: .bytes(Array(svg.utf8)))
            .with("Cache-Control", "private, max-age=86400")
    }

    private static func downloadFigure(_ request: AdmittedRequest) throws -> Response {
        let exercise = try Exercise.named(inRequest: request["id"])
        return Response.model(Movement.of(exercise).model).saved(as: "\(exercise.id).glb")
    }

    private static func showInRoom(_ request: AdmittedRequest) throws -> Response {
        let exercise = try Exercise.named(inRequest: request["id"])
        return Response(type: "model/vnd.usdz+zip", body: .bytes(Movement.of(exercise).model.usdz))
    }

    private static func icon(of exercise: Exercise) -> String {
        if let drawn = drawnIcons.withLock({ $0[exercise] }) {
            return drawn
        }
        let svg = Movement.of(exercise).icon.text
        drawnIcons.withLock { $0[exercise] = svg }
        return svg
    }
}
