import Logbook
import PaincaveKit
import Strength
import TestSupport
import Testing

/// Push-ups and then leg raises.
private let monday = "/strength/routines/day-0"

extension Visit {
    static let ofRoutineEditor: [Visit] = [
        Visit("POST /strength/routines") { site in
            try site.makeRoutine()
            try site.post("/strength/routines", ["name": "Again", "day": "2", "copy": "day-0"])
            let copy = try site.strengthPlan().routines.last
            #expect(copy?.name == "Again")
            #expect(copy?.weekdays == [.wednesday])
            #expect(try copy?.slots == site.mondaysSlots())
        },
        Visit("GET /strength/routines/:id") { site in
            try site.makeRoutine()
            #expect(try site.get(monday).text.contains("Knee tuck"))
        },
        Visit("POST /strength/routines/:id") { site in
            try site.makeRoutine()
            try site.post(monday, ["name": "Push", "day": "0", "day": "4"])
            #expect(try site.get(monday).text.contains("Mon, Fri, in rotation with Friday"))
        },
        Visit("POST /strength/routines/:id/delete") { site in
            try site.makeRoutine()
            let deleted = try site.post(monday + "/delete")
            #expect(try site.mondaysSlots() == nil)
            try site.undo(deleted)
            #expect(try site.mondaysSlots()?.count == 2)
        },
        Visit("GET /strength/routines/:id/add") { site in
            try site.makeRoutine()
            let page = try site.get(monday + "/add").text
            #expect(page.contains("Dip ladder"))
            #expect(!page.contains("Push-up ladder"))
        },
        Visit("POST /strength/routines/:id/add") { site in
            try site.makeRoutine()
            try site.post(monday + "/add", ["ladder": "dip"])
            try site.post(monday + "/add", ["exercise": "push-up-6"])
            try site.post(monday + "/add", ["name": "Curl"])
            let curl = Exercise(ownName: "Curl").id.rawValue
            #expect(try site.mondaysSlots()?.map(\.subject.id) == ["push-up", "leg-raise", "dip", "push-up-6", curl])
        },
        Visit("POST /strength/routines/:id/change") { site in
            try site.makeRoutine()
            try site.post(
                monday + "/change",
                ["subject": "push-up", "sets": "3", "least": "5", "most": "8", "weight": "7,5", "paired": "yes"]
            )
            let goal = Goal(sets: 3, amounts: 5...8, kilograms: 7.5)
            #expect(try site.mondaysSlots()?.first == .init(.exercise("push-up-1"), goal: goal, isPairedWithNext: true))
        },
        Visit("POST /strength/routines/:id/remove") { site in
            try site.makeRoutine()
            try site.post(monday + "/remove", ["subject": "push-up"])
            #expect(try site.mondaysSlots()?.map(\.subject) == [.ladder(.legRaise)])
        },
        Visit("POST /strength/routines/:id/order") { site in
            try site.makeRoutine()
            try site.post(monday + "/order", ["order": "leg-raise push-up"])
            #expect(try site.mondaysSlots()?.map(\.subject.id) == ["leg-raise", "push-up"])
        },
    ]
}

extension Site {
    fileprivate func mondaysSlots() throws -> [Routine.Slot]? {
        try strengthPlan().routine("day-0")?.slots
    }
}
