import HTTPServer
import Mannequin
import Meshes
import Strength
import Synchronization
import TextFormats

/// Each exercise's icon and animation.
enum FigureRoutes {
    static let routes: [Endpoint] = [
        .get("/strength/exercises/:id/icon.svg", showIcon),
        .get("/strength/exercises/:id/figure.glb", downloadFigure),
    ]

    /// Each icon takes a pose to be solved, and the journal shows all sixty.
    private static let drawnIcons = Mutex<[Exercise: String]>([:])

    private static func showIcon(_ context: RequestContext) throws -> Response {
        let exercise = try Exercise.named(inRequest: context["id"])
        let svg = icon(of: exercise)
        return Response(type: "image/svg+xml", body: .bytes(Array(svg.utf8)))
            .with("Cache-Control", "private, max-age=86400")
    }

    private static func downloadFigure(_ context: RequestContext) throws -> Response {
        let exercise = try Exercise.named(inRequest: context["id"])
        let glb = Movement.of(exercise).model.glb
        return Response(type: "model/gltf-binary", body: .bytes(glb))
            .with("Content-Disposition", "attachment; filename=\"\(exercise.id).glb\"")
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
