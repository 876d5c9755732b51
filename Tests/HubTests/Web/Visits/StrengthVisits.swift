import Logbook
import PaincaveKit
import Quantities
import Strength
import TestSupport
import Testing

private let journalOfToday = "/strength/journal/\(Site.today)"

extension Visit {
    static let ofRoutine: [Visit] = [
        Visit("GET /strength") { site in
            #expect(try site.get("/strength").text.contains("Make my routine"))
            try site.makeRoutine()
            #expect(try site.get("/strength").text.contains("Push-up, Leg raise"))
        },
        Visit("GET /strength/setup") { site in
            let page = try site.get("/strength/setup", ["then": "devices"])
            #expect(page.text.contains("Three pairs"))
        },
        Visit("POST /strength/undo") { site in
            try site.post("/strength/setup", ["routine": "three-pairs", "squat": "6"])
            try site.post("/strength/rung", ["exercise": "bridge-4", "level": "3"])
            let before = try site.strengthPlan()
            let replaced = try site.post("/strength/setup", ["routine": "first-steps", "bar": "no"])
            #expect(try site.strengthPlan() != before)
            try site.undo(replaced)
            #expect(try site.strengthPlan() == before)
        },
        Visit("POST /strength/setup") { site in
            try site.post("/strength/setup", ["routine": "own", "day": "1", "day": "4", "bar": "no", "squat": "3"])
            let plan = try site.strengthPlan()
            #expect(plan.routines.map(\.weekdays) == [[.tuesday], [.friday]])
            #expect(plan.routines.map(\.ladders) == [[.pushUp, .legRaise], [.pullUp, .squat]])
            #expect(!plan.hasBar)
        },
        Visit("GET /strength/week") { site in
            try site.makeRoutine()
            #expect(try site.get("/strength/week").text.contains("Pull-up, Squat"))
        },
        Visit("POST /strength/options") { site in
            try site.post("/strength/options", ["rest": "45", "bar": "no"])
            #expect(try site.strengthPlan().restSeconds == 45)
            #expect(try !site.strengthPlan().hasBar)
        },
        Visit("GET /strength/ladders/:ladder") { site in
            let page = try site.get("/strength/ladders/squat", ["step": "2", "day": "0"]).text
            #expect(page.contains("/strength/exercises/squat-10/figure.glb"))
        },
        Visit("POST /strength/rung") { site in
            try site.post(
                "/strength/rung", ["exercise": "squat-4", "level": "\(Level.progression.rawValue)", "day": "0"])
            let rung = try site.strengthPlan().rung(.squat)
            #expect(rung.step.number == 4)
            #expect(rung.level == .progression)
        },
        Visit("GET /strength/exercises/:id/icon.svg") { site in
            let icon = try site.get("/strength/exercises/squat-5/icon.svg").text
            #expect(icon.contains("<svg"))
            #expect(try icon != site.get("/strength/exercises/bridge-1/icon.svg").text)
        },
        Visit("GET /strength/exercises/:id/figure.usdz") { site in
            let figure = try site.get("/strength/exercises/squat-5/figure.usdz")
            #expect(figure.header("Content-Type") == "model/vnd.usdz+zip")
            #expect(try figure.bytes.dropFirst(64).starts(with: "#usda".utf8))
        },
        Visit("GET /strength/exercises/:id/figure.glb") { site in
            let figure = try site.get("/strength/exercises/squat-5/figure.glb")
            #expect(figure.hasMeshes)
            #expect(figure.header("Content-Disposition") == "attachment; filename=\"squat-5.glb\"")
        },
    ]

    static let ofRecording: [Visit] = [
        Visit("POST /strength/workout") { site in
            try site.post("/strength/workout", ["ladders": "squat bridge"])
            #expect(try site.openWorkout()?.assignments.map(\.exercise.id) == ["squat-2", "bridge-1"])
        },
        Visit("GET /strength/workout") { site in
            #expect(try site.get("/strength/workout").location == "/strength")
            try site.post("/strength/workout", ["ladders": "squat"])
            #expect(try site.get("/strength/workout").text.contains("squat-2"))
        },
        Visit("GET /away") { site in
            #expect(try site.get("/away").text.contains("Your week") == false)
            try site.post("/strength/setup", ["routine": "full-body"])
            #expect(try site.get("/away").text.contains("Do Full body now"))
        },
        Visit("GET /away/workout") { site in
            try site.addSet()
            let page = try site.get("/away/workout").text
            #expect(page.contains("data-pack"))
            #expect(!page.contains("data-state"))
        },
        Visit("GET /api/away") { site in
            try site.post("/strength/setup", ["routine": "full-body", "squat": "5"])
            let files = try site.get("/api/away").json["files"].list.compactMap(\.text)
            let squats = files.filter { $0.contains("squat") && $0.hasSuffix(".glb") }
            #expect(squats == (3...6).map { "/strength/exercises/squat-\($0)/figure.glb" })
            #expect(files.contains("/assets/js/recording/sheet.js"))
        },
        Visit("GET /service-worker.js") { site in
            let worker = try site.get("/service-worker.js")
            #expect(worker.header("Content-Type") == "text/javascript; charset=utf-8")
        },
        Visit("POST /api/strength/:person/start") { site in
            let items = """
                [{"exercise": "dip-6", "sets": 2, "least": 5, "most": 8, "weight": 10, "is_paired": true},
                {"exercise": "squat-5", "level": 2, "sets": 9, "least": 9, "most": 1, "is_paired": false}]
                """
            for _ in 0..<2 {
                try site.post("/api/strength/1/start", ["started": String(site.clock.unixTime), "items": items])
            }
            let assignments = try #require(try site.openWorkout()).assignments
            #expect(assignments.first?.goal == Goal(sets: 2, amounts: 5...8, kilograms: 10))
            #expect(assignments.map(\.level) == [nil, .intermediate])
        },
        Visit("POST /api/strength/:person/log") { site in
            let other = try site.addPerson("Bo")
            let time = String(site.clock.unixTime)
            let queued = Call.post(
                "/api/strength/\(other.person.id)/log",
                ["id": "a", "exercise": "squat-1", "amount": "12", "time": time, "utc_offset": "0", "day": Site.today]
            )
            try site.succeed(queued)
            let stateAfterRepeat = try site.send(queued).json
            #expect(stateAfterRepeat["sets"].list.map { $0["amount"].text } == ["12"])
            #expect(try other.strength.allSets().count == 1)
            #expect(try site.amounts() == [])
        },
        Visit("POST /api/strength/:person/undo") { site in
            try site.addSet()
            try site.post("/api/strength/1/undo", ["id": "a"])
            #expect(try site.amounts() == [])
        },
        Visit("POST /api/strength/:person/put-back") { site in
            try site.addSet()
            let before = try site.logbook.strength.allSets()
            try site.post("/api/strength/1/undo", ["id": "a"])
            try site.post("/api/strength/1/put-back", ["id": "a"])
            #expect(try site.logbook.strength.allSets() == before)
        },
        Visit("POST /api/strength/:person/correct") { site in
            try site.addSet()
            try site.post(
                "/api/strength/1/correct",
                ["id": "a", "amount": "7", "weight": "-10", "units": "imperial", "note": "Band"])
            let set = try site.logbook.strength.set("a")
            #expect(set.reps == 7)
            #expect(set.kilograms == -4.536)
            #expect(set.details.note == "Band")
        },
        Visit("POST /api/strength/:person/add-exercise") { site in
            for _ in 0..<2 {
                try site.post("/api/strength/1/add-exercise", ["exercise": "abc", "name": "Hang", "timed": "yes"])
            }
            try site.post("/api/strength/1/log", ["exercise": "abc", "amount": "40"])
            try site.post("/api/strength/1/log", ["exercise": "abc", "amount": "8", "timed": "no"])
            #expect(try site.logbook.strength.allSets().map(\.seconds) == [40, nil])
            #expect(try site.logbook.strength.allSets().map(\.reps) == [nil, 8])
            #expect(try site.logbook.strength.exercises.listing().own.count == 1)
        },
        Visit("POST /api/strength/:person/arrange") { site in
            try site.post("/strength/workout", ["ladders": "squat"])
            let started = try String(#require(try site.openWorkout()).startedAt)
            try site.post(
                "/api/strength/1/arrange", ["started": started, "exercises": "dip-6 squat-1", "paired": "dip-6"])
            try site.post("/api/strength/1/arrange", ["started": "5", "exercises": "row-1"])
            #expect(try site.openWorkout()?.assignments.map(\.exercise.id) == ["dip-6", "squat-1"])
        },
        Visit("POST /api/strength/:person/effort") { site in
            let state = try site.post("/api/strength/1/effort", ["effort": "7"]).json
            #expect(state["effort"].whole == 7)
        },
        Visit("POST /api/strength/:person/move-up") { site in
            try site.post("/api/strength/1/move-up", ["exercise": "squat-2", "level": "2"])
            #expect(try site.strengthPlan().rung(.squat).level == .intermediate)
        },
        Visit("POST /api/strength/:person/stay") { site in
            try site.post("/api/strength/1/move-up", ["exercise": "squat-2", "level": "2"])
            try site.post("/api/strength/1/stay", ["exercise": "squat-2"])
            #expect(try site.strengthPlan().rung(.squat).level == .beginner)
        },
        Visit("POST /api/strength/:person/finish") { site in
            try site.post("/strength/workout", ["ladders": "squat"])
            let workout = try #require(try site.openWorkout())
            try site.post("/api/strength/1/finish", ["started": String(workout.startedAt)])
            #expect(try site.openWorkout() == nil)
        },
    ]

    static let ofJournal: [Visit] = [
        Visit("GET /strength/past-workout") { site in
            let page = try site.get("/strength/past-workout", ["day": "2026-02-27"])
            #expect(page.text.contains("2026-02-27"))
        },
        Visit("POST /strength/past-workout") { site in
            let grid = Call.post(
                "/strength/past-workout",
                [
                    "id": "g", "day": "2026-02-27", "exercise_1": "squat-5", "weight_1": "12,5",
                    "amount_1": "9", "amount_1": "", "amount_1": "7", "exercise_2": "bridge-1",
                ]
            )
            try site.succeed(grid)
            #expect(site.send(grid).location == "/strength/journal/2026-02-27")
            #expect(try site.amounts() == [9, 7])
            let sets = try site.logbook.strength.allSets()
            #expect(sets.map(\.kilograms) == [12.5, 12.5])
        },
        Visit("GET /strength/progress") { site in
            try site.addSet()
            #expect(try site.get("/strength/progress").text.contains("37 reps"))
        },
        Visit("GET /strength/journal") { site in
            try site.addSet()
            #expect(try site.get("/strength/journal").text.contains(journalOfToday))
        },
        Visit("GET /strength/journal/:day") { site in
            try site.addSet()
            #expect(try site.get(journalOfToday).text.contains("value=\"37\""))
        },
        Visit("GET /strength/sets.csv") { site in
            try site.addSet()
            let lines = try site.get("/strength/sets.csv").text.split(whereSeparator: \.isNewline)
            try #require(lines.count == 2)
            #expect(lines[1].hasPrefix(Site.today))
            #expect(lines[1].contains(",37,"))
        },
        Visit("POST /strength/journal/:day/edit") { site in
            try site.addSet()
            let edited = try site.post(journalOfToday + "/edit", ["id": "a", "amount": "20", "day": "2026-03-01"])
            #expect(edited.location == "/strength/journal/2026-03-01")
            #expect(try site.amounts() == [20])
        },
        Visit("POST /strength/journal/:day/effort") { site in
            try site.addSet()
            try site.post(journalOfToday + "/effort", ["effort": "8"])
            #expect(try site.logbook.strength.dayLog(site.clock.wallClock.now.day).notes.effort == 8)
        },
        Visit("POST /strength/journal/:day/delete") { site in
            try site.addSet()
            try site.post(journalOfToday + "/delete", ["id": "a"])
            #expect(try site.amounts() == [])
            try site.post(journalOfToday + "/delete", ["id": "a", "undo": "yes"])
            #expect(try site.amounts() == [37])
        },
    ]
}

extension Site {
    /// Push-ups and leg raises on Monday, and nothing on Tuesday.
    func makeRoutine() throws {
        try post("/strength/setup", ["routine": "first-steps"])
    }

    /// Thirty-seven squats today, under the id "a".
    func addSet() throws {
        try post("/api/strength/1/log", ["id": "a", "exercise": "squat-1", "amount": "37"])
    }

    fileprivate func amounts() throws -> [Int?] {
        try logbook.strength.allSets().map(\.amount)
    }

    func strengthPlan() throws -> StrengthPlan {
        try #require(try logbook.strength.routine.plan)
    }

    fileprivate func openWorkout() throws -> OpenWorkout? {
        try logbook.strength.workout.underWay(now: clock.wallClock.now)
    }
}
