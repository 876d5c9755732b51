import Logbook
import PaincaveKit
import TestSupport
import Testing

extension Visit {
    static let ofWorkouts: [Visit] = [
        Visit("GET /workouts") { site in
            try site.addWorkout()
            let page = try site.get("/workouts", ["q": "rungs", "page": "1"]).text
            #expect(page.contains("Two Rungs"))
            #expect(!page.contains("First Spin"))
        },
        Visit("GET /workouts/results") { site in
            let results = try site.get("/workouts/results", ["q": "first spin", "zone": "", "length": "", "order": ""])
            #expect(results.text.contains("First Spin"))
            #expect(!results.text.contains("<html"))
        },
        Visit("GET /workouts/choices") { site in
            let choices = try site.get("/workouts/choices", ["q": "ramp test"]).text
            #expect(choices.contains("Ramp Test"))
            #expect(!choices.contains("Steady Hour"))
        },
        Visit("GET /workouts/:id") { site in
            let page = try site.get(site.addWorkout()).text
            #expect(page.contains("Two Rungs"))
        },
        Visit("GET /workouts/:id/export/:ending") { site in
            let file = try site.get(site.addWorkout() + "/export/zwo")
            #expect(file.header("Content-Disposition") == "attachment; filename=\"two-rungs.zwo\"")
            #expect(file.text.contains("<name>Two Rungs</name>"))
        },
        Visit("POST /workouts/:id/favourite") { site in
            try site.post(site.addWorkout() + "/favourite", ["is": "yes"])
            let favourites = try site.get("/workouts/results", ["favourites": "yes"]).text
            #expect(favourites.contains("Two Rungs"))
            #expect(!favourites.contains("First Spin"))
        },
        Visit("POST /workouts/:id/delete") { site in
            let workout = try site.addWorkout()
            try site.post(workout + "/delete")
            #expect(try site.logbook.library.ownCount() == 0)
            try site.post(workout + "/delete", ["undo": "yes"])
            #expect(try site.logbook.library.ownCount() == 1)
        },
        Visit("GET /workouts/:id/edit") { site in
            let workout = try site.addWorkout()
            #expect(try site.get(workout + "/edit").text.contains("Name: Two Rungs"))
            let id = String(workout.trimmingPrefix("/workouts/"))
            #expect(try site.get("/workouts/new/edit", ["from": id]).text.contains("Name: Two Rungs (copy)"))
        },
        Visit("POST /api/editor") { site in
            let text = "- 5m 60%"
            let longer = try site.post("/api/editor", ["text": text, "path": "0", "edit": "resize", "a": "60"]).json
            #expect(longer["text"].text?.contains("6m 60%") == true)
            let faulty = try site.post("/api/editor", ["text": text + "\n- soon"]).json
            #expect(faulty["faults"].list.map { $0["line"].whole } == [2])
        },
        Visit("POST /workouts/:id/edit") { site in
            let workout = try site.addWorkout()
            let saved = try site.post(workout + "/edit", ["text": "Name: One Rung\n\n- 5m 60%", "began_as": ""])
            #expect(saved.location == workout)
            #expect(try site.page(after: saved).contains("One Rung"))
        },
    ]
}
