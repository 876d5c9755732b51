import Exchange
import HTTPServer
import Logbook
import Quantities
import Strength
import TrainingStore

/// The sets that have been logged: all at a glance, and one day's to correct.
enum JournalRoutes {
    static let routes: [Endpoint] = [
        .get("/strength/journal", showJournal),
        .get("/strength/sets.csv", downloadSets),
        .get("/strength/journal/:day", showDay),
        .post("/strength/sets", addSet),
        .post("/strength/journal/:day/edit", editSet),
        .post("/strength/journal/:day/effort", rateEffort),
        .post("/strength/journal/:day/delete", deleteSet),
    ]

    private static func showJournal(_ context: RequestContext) throws -> Response {
        let journal = try context.logbook.journal()
        let page = JournalPage(journal: journal, today: context.today, weekStart: context.person.weekStart)
        return context.strengthPage("Journal", page)
    }

    private static func downloadSets(_ context: RequestContext) throws -> Response {
        try .download(context.logbook.exportSets())
    }

    private static func showDay(_ context: RequestContext) throws -> Response {
        let day = try day(in: context)
        let felt = try context.store.strengthDays(for: context.person.id)[day]
        let page = try JournalDayPage(
            day: day,
            sets: context.logbook.sets(on: day),
            effort: felt?.effort,
            meanHeartRate: felt?.heartRate,
            suggestedExercise: context.logbook.strengthPlan?.rung(.pushUp).exercise
        )
        return context.strengthPage(day.text, page)
    }

    private static func addSet(_ context: RequestContext) throws -> Response {
        let form = context.form
        let set = try context.logbook.newSet(form, of: form.exercise(), now: context.now)
        try context.store.add(set, for: context.person.id)
        return context.redirect(to: StrengthPath.journal(on: set.day))
    }

    private static func editSet(_ context: RequestContext) throws -> Response {
        let form = context.form
        let id = try form.required("id")
        let newDay = try context.logbook.editSet(id, on: day(in: context), form, today: context.today)
        return context.redirect(to: StrengthPath.journal(on: newDay), saying: Notice("Saved."))
    }

    private static func rateEffort(_ context: RequestContext) throws -> Response {
        let effort = try context.form.whole("effort", "The effort", in: 1...10)
        let day = try day(in: context)
        try context.store.setStrengthEffort(effort, on: day, for: context.person.id)
        return context.redirect(to: StrengthPath.journal(on: day), saying: Notice("Saved."))
    }

    /// With the field "undo", it brings the set back.
    private static func deleteSet(_ context: RequestContext) throws -> Response {
        let form = context.form
        let id = try form.required("id")
        let isUndo = form["undo"] != nil
        let dayPath = try StrengthPath.journal(on: day(in: context))
        try context.store.setLoggedSet(id, isDeleted: !isUndo, for: context.person.id)
        if isUndo {
            return context.redirect(to: dayPath)
        }
        let undo = "\(dayPath)/delete?undo=yes&id=\(id.urlEncoded)"
        return context.redirect(to: dayPath, saying: Notice("Set deleted.", undo: undo))
    }

    private static func day(in context: RequestContext) throws -> Day {
        guard let day = Day(iso: context["day"]) else { throw Failure.notFound }
        return day
    }
}
