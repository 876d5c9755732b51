import HTTPMessages
import Logbook
import People
import Quantities
import Strength

/// Making and changing one routine.
enum RoutineRoutes {
    static let routes: [Endpoint] = [
        .post("/strength/routines", addRoutine),
        .get("/strength/routines/:id", showRoutine),
        .post("/strength/routines/:id", rename),
        .post("/strength/routines/:id/delete", deleteRoutine),
        .get("/strength/routines/:id/add", showChoices),
        .post("/strength/routines/:id/add", addSlot),
        .post("/strength/routines/:id/change", changeSlot),
        .post("/strength/routines/:id/remove", removeSlot),
        .post("/strength/routines/:id/order", reorder),
    ]

    private static func addRoutine(_ context: RequestContext) throws -> Response {
        let form = context.form
        let routines = context.logbook.strength.routine
        let id = try routines.addRoutine(named: form["name"] ?? "", on: form.weekdays("day"), copying: form.id("copy"))
        return context.redirect(to: StrengthPath.routine(id))
    }

    private static func showRoutine(_ context: RequestContext) throws -> Response {
        let (routine, plan) = try routine(in: context)
        let page = try RoutinePage(
            routine: routine,
            plan: plan,
            library: context.logbook.strength.exercises.library(),
            weekStart: context.person.weekStart,
            words: context.setWords
        )
        return context.strengthPage(routine.title, scripts: ["reordering"], page)
    }

    private static func rename(_ context: RequestContext) throws -> Response {
        let form = context.form
        try context.logbook.strength.routine.rename(context.id(), to: form["name"] ?? "", on: form.weekdays("day"))
        return backToRoutine(context)
    }

    private static func deleteRoutine(_ context: RequestContext) throws -> Response {
        try context.logbook.strength.routine.deleteRoutine(context.id())
        let notice = Notice("Routine deleted.", undo: StrengthPath.undo(backTo: context.id()))
        return context.redirect(to: StrengthPath.week, saying: notice)
    }

    private static func showChoices(_ context: RequestContext) throws -> Response {
        let (routine, plan) = try routine(in: context)
        let inUse = try context.logbook.strength.exercises.listing().inUse
        let page = AddExercisePage(routine: routine, plan: plan, inUse: inUse)
        return context.strengthPage("Add an exercise", scripts: ["narrowing"], page)
    }

    private static func addSlot(_ context: RequestContext) throws -> Response {
        let routines = context.logbook.strength.routine
        if let ladder: Ladder = try context.form.choice("ladder") {
            try routines.add(ladder, to: context.id())
        } else {
            guard let picked = context.form.pickedExercise() else { throw Problem("Choose an exercise.") }
            try routines.add(picked, to: context.id())
        }
        return backToRoutine(context)
    }

    private static func changeSlot(_ context: RequestContext) throws -> Response {
        let draft = try SlotDraft(form: context.form, units: context.units)
        try context.logbook.strength.routine.change(subject(in: context), in: context.id(), to: draft)
        return backToRoutine(context, saying: "Saved.")
    }

    private static func removeSlot(_ context: RequestContext) throws -> Response {
        try context.logbook.strength.routine.remove(subject(in: context), from: context.id())
        return backToRoutine(context, saying: "Removed.")
    }

    private static func reorder(_ context: RequestContext) throws -> Response {
        try context.logbook.strength.routine.reorder(context.id(), as: context.form.subjects("order"))
        return backToRoutine(context)
    }

    private static func routine(in context: RequestContext) throws -> (Routine, StrengthPlan) {
        guard let plan = context.logbook.strength.routine.plan, let routine = plan.routine(context.id()) else {
            throw NotFound.routine
        }
        return (routine, plan)
    }

    private static func subject(in context: RequestContext) throws -> Routine.Subject {
        try Routine.Subject(id: context.form.required("subject"))
    }

    /// Whatever is said can be undone.
    private static func backToRoutine(_ context: RequestContext, saying text: String? = nil) -> Response {
        let notice = text.map { Notice($0, undo: StrengthPath.undo(backTo: context.id())) }
        return context.redirect(to: StrengthPath.routine(context.id()), saying: notice)
    }
}

extension SlotDraft {
    fileprivate init(form: FormFields, units: UnitSystem) throws {
        let amounts = LoggedSet.amountLimits(isTimed: false)
        self.init()
        sets = try form.whole("sets", "Sets", in: Goal.setLimits)
        leastAmount = try form.whole("least", "Reps or seconds", in: amounts, unit: "s")
        mostAmount = try form.whole("most", "\"Up to\"", in: amounts, unit: "s")
        weight = try form.addedWeight("weight", in: units)
        restSeconds = try form.whole("rest", "The rest", in: StrengthPlan.restLimits, unit: "s")
        isPairedWithNext = form.isYes("paired")
    }
}
