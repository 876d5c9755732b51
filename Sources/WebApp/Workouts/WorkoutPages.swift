import HTTPServer
import Logbook
import Plots
import Quantities
import TextFormats
import TrainingStore
import Workouts

enum WorkoutPages {
    static let routes: [Route] = [
        .get("/workouts", list),
        .get("/workouts/:id", detail),
    ]

    private static func list(_ visit: Visit) throws -> Response {
        let rows = try visit.logbook.library().map { entry -> Markup in
            let timeline = Timeline(entry.workout)
            return """
                <li><a class="grow" href="/workouts/\(entry.id)">\(Chart.workout(timeline, ftp: visit.logbook.ftp, withReadout: false).thumbnail)
                <b>\(entry.workout.name)</b></a>\(Widget.action("Ride", posting: "/ride", ["workout": entry.id]))</li>
                """
        }
        return visit.page(
            "Workouts", in: .workouts,
            "\(Widget.heading("Workouts", actions: ImportRoutes.button))<ul class=\"card rows\">\(rows)</ul>")
    }

    private static func detail(_ visit: Visit) throws -> Response {
        guard let entry = try visit.logbook.libraryEntry(visit["id"]) else { throw Failure.notFound }
        let actions: Markup = """
            \(Widget.action("Ride", posting: "/ride", ["workout": entry.id], style: "primary", icon: .play))
            \(Widget.action("Try it simulated", posting: "/ride", ["workout": entry.id, "simulate": "yes"]))
            """
        return visit.page(
            entry.workout.name, in: .workouts,
            """
            \(Widget.heading(entry.workout.name, back: "/workouts", actions: actions))
            <div class="card">\(Chart.workout(Timeline(entry.workout), ftp: visit.logbook.ftp).markup)</div>
            """)
    }
}
