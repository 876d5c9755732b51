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
    private static let drawnIcons = Mutex<[LadderStep: String]>([:])

    private static func showIcon(_ request: AdmittedRequest) throws -> Response {
        let step = try LadderStep.named(inRequest: request["id"])
        let svg = icon(of: step)
        return Response(type: "image/svg+xml", body: .bytes(Array(svg.utf8)))
            .with("Cache-Control", "private, max-age=86400")
    }

    private static func downloadFigure(_ request: AdmittedRequest) throws -> Response {
        let step = try LadderStep.named(inRequest: request["id"])
        return Response.model(Movement.of(step).model).saved(as: "\(step.id).glb")
    }

    private static func showInRoom(_ request: AdmittedRequest) throws -> Response {
        let step = try LadderStep.named(inRequest: request["id"])
        return Response(type: "model/vnd.usdz+zip", body: .bytes(Movement.of(step).model.usdz))
    }

    private static func icon(of step: LadderStep) -> String {
        if let drawn = drawnIcons.withLock({ $0[step] }) {
            return drawn
        }
        let svg = Movement.of(step).icon.text
        drawnIcons.withLock { $0[step] = svg }
        return svg
    }
}
