import HTTPServer
import Mannequin
import Meshes
import Strength
import Synchronization
import TextFormats

enum FigureRoutes {
    static let routes: [Endpoint] = [
        .get("/strength/exercises/:id/icon.svg") { context in
            let exercise = try context.exercise(context["id"])
            let icon = icons.withLock { $0[exercise] } ?? Movement.of(exercise).icon.text
            icons.withLock { $0[exercise] = icon }
            return Response(type: "image/svg+xml", body: .bytes(Array(icon.utf8))).with(
                "Cache-Control", "private, max-age=86400")
        },
        .get("/strength/exercises/:id/figure.glb") { context in
            let exercise = try context.exercise(context["id"])
            return Response(type: "model/gltf-binary", body: .bytes(Movement.of(exercise).model.glb))
                .with("Content-Disposition", "attachment; filename=\"\(exercise.id).glb\"")
        },
    ]

    private static let icons = Mutex<[Exercise: String]>([:])

    static func icon(_ exercise: Exercise, isGrey: Bool = false) -> Markup {
        "<img class=\"pose\(if: isGrey, " grey")\" src=\"/strength/exercises/\(exercise.id)/icon.svg\" alt=\"\" width=\"400\" height=\"400\">"
    }

    /// The icon stands in until the figure has loaded, and where there is no WebGL.
    static func stage(_ exercise: Exercise) -> Markup {
        """
        <div class="stage" data-model="/strength/exercises/\(exercise.id)/figure.glb" role="img"
        aria-label="A figure doing the \(Catalogue.english.name(exercise).lowercased())">\(icon(exercise))</div>
        """
    }

    static func instructions(_ exercise: Exercise) -> Markup {
        "<p>\(Catalogue.english.instructions(exercise))</p>\(Catalogue.english.caution(exercise).map { text -> Markup in "<p class=\"caution\">\(text)</p>" })"
    }

    /// Panels to swipe through, with a dot for each. A drag on the figure turns it, so there are arrows too.
    static func carousel(_ panels: [(name: String, content: Markup)], startingAt start: Int) -> Markup {
        let dots = panels.map { panel -> Markup in "<button type=\"button\" aria-label=\"\(panel.name)\"></button>" }
        let sections = panels.map { panel -> Markup in
            "<section aria-label=\"\(panel.name)\">\(panel.content)</section>"
        }
        func arrow(_ label: String, _ icon: Icon, by step: Int) -> Markup {
            "<button type=\"button\" class=\"button icon quiet\" data-by=\"\(step)\" aria-label=\"\(label)\">\(icon.markup)</button>"
        }
        return """
            <div class="paging">\(arrow("Previous", .left, by: -1))<div class="dots">\(dots)</div>\(arrow("Next", .right, by: 1))</div>
            <div class="carousel" data-start="\(start)">\(sections)</div>
            """
    }
}

extension RequestContext {
    func exercise(_ id: String?) throws -> Exercise {
        guard let exercise = Exercise(id: id ?? "") else { throw Failure.notFound }
        return exercise
    }
}
