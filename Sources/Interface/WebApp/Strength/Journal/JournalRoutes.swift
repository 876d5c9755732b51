import Exchange
import HTTPMessages
import Logbook
import People
import Planning
import Quantities
import Strength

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
        let journal = try context.logbook.strength.journal()
        let page = JournalPage(journal: journal, today: context.today, weekStart: context.person.weekStart)
        return context.strengthPage("Journal", page)
    }

    private static func downloadSets(_ context: RequestContext) throws -> Response {
        try .download(Exports(context.logbook).sets())
    }

    private static func showDay(_ context: RequestContext) throws -> Response {
        let strength = context.logbook.strength
        let day = try day(in: context)
        let log = try strength.dayLog(day)
        let page = JournalDayPage(
            day: day,
            sets: log.sets,
            effort: log.notes.effort,
            meanHeartRate: log.notes.meanHeartRate,
            suggestedExercise: strength.routine.plan?.rung(.pushUp).step
        )
        return context.strengthPage(day.text, page)
    }

    private static func addSet(_ context: RequestContext) throws -> Response {
        let set = try context.logbook.strength.log(LogSet(form: context.form, now: context.now))
        return context.redirect(to: StrengthPath.journal(on: set.day))
    }

    private static func editSet(_ context: RequestContext) throws -> Response {
        let form = context.form
        let strength = context.logbook.strength
        let before = try strength.set(form.setID())
        let entry = try SetEntry(form: form, isTimed: before.isTimed)
        let after = try strength.edit(EditSet(before.id, entry, newDay: form.day("day"), today: context.today))
        return context.redirect(to: StrengthPath.journal(on: after.day), saying: Notice("Saved."))
    }

    private static func rateEffort(_ context: RequestContext) throws -> Response {
        let day = try day(in: context)
        try context.logbook.strength.setEffort(context.form.effort(), on: day)
        return context.redirect(to: StrengthPath.journal(on: day), saying: Notice("Saved."))
    }

    /// With the field "undo", it brings the set back.
    private static func deleteSet(_ context: RequestContext) throws -> Response {
        let id = try context.form.setID()
        let isUndo = context.form["undo"] != nil
        let dayPath = try StrengthPath.journal(on: day(in: context))
        try context.logbook.strength.setDeleted(!isUndo, id)
        if isUndo {
            return context.redirect(to: dayPath)
        }
        let undo = "\(dayPath)/delete?undo=yes&id=\(id.rawValue.urlEncoded)"
        return context.redirect(to: dayPath, saying: Notice("Set deleted.", undo: undo))
    }

    private static func day(in context: RequestContext) throws -> Day {
        guard let day = Day(iso: context["day"]) else { throw Failure.notFound }
        return day
    }
}
