import Logbook
import PaincaveKit
import Strength
import TestSupport
import Testing

extension Visit {
    static let ofExercises: [Visit] = [
        Visit("GET /strength/exercises") { site in
            try site.addSet()
            #expect(try site.get("/strength/exercises").text.contains("Best: 37 reps"))
        },
        Visit("POST /strength/exercises") { site in
            try site.post("/strength/exercises", ["name": "Side hang", "timed": "yes", "one_sided": "yes"])
            #expect(try site.ownExercises() == [Exercise(ownName: "Side hang", isTimed: true, isPerSide: true)])
        },
        Visit("GET /strength/exercises/:id") { site in
            try site.importLog()
            let page = try site.get(site.pathOfOwnExercise()).text
            #expect(page.contains("8 reps with 60 kg"))
            #expect(page.contains("Heaviest set"))
            #expect(!page.contains("<i>"))
        },
        Visit("POST /strength/exercises/:id") { site in
            try site.importLog()
            try site.post(site.pathOfOwnExercise(), ["name": "Bench press"])
            #expect(try site.ownExercises().map(\.ownName) == ["Bench press"])
        },
        Visit("POST /strength/exercises/:id/delete") { site in
            try site.post("/strength/exercises", ["name": "Slip"])
            let deleted = try site.post(site.pathOfOwnExercise() + "/delete")
            #expect(try site.ownExercises() == [])
            try site.undo(deleted)
            #expect(try site.ownExercises().count == 1)
        },
        Visit("GET /strength/names") { site in
            try site.importLog()
            #expect(try site.get("/strength/names").text.contains("Counts as Full push-up"))
        },
        Visit("GET /strength/names/:id") { site in
            try site.importLog()
            #expect(try site.get(site.pathOfPushUps()).text.contains("under its own name"))
        },
        Visit("POST /strength/names/:id") { site in
            try site.importLog()
            let moved = try site.post(site.pathOfPushUps(), ["exercise": "push-up-3"])
            #expect(try site.logbook.strength.allSets().last?.step?.id == "push-up-3")
            try site.undo(moved)
            #expect(try site.logbook.strength.allSets().last?.step?.id == "push-up-5")
        },
    ]
}

extension Site {
    func importLog() throws {
        let text = "Date,Exercise,Weight (kg),Reps\n2026-02-10,<i>Bench,60,8\n2026-02-10,Push Up,,12"
        try logbook.importFiles(named: [("log.csv", Array(text.utf8))])
    }

    fileprivate func ownExercises() throws -> [Exercise] {
        try logbook.strength.exercises.listing().own
    }

    fileprivate func pathOfPushUps() throws -> String {
        let name = try logbook.strength.exercises.importedNames().first { $0.writtenName == "Push Up" }
        return try "/strength/names/\(#require(name).id)"
    }

    fileprivate func pathOfOwnExercise() throws -> String {
        try "/strength/exercises/\(#require(try ownExercises().first).id)"
    }
}
