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
        .get("/strength/progress", showLadderProgress),
        .get("/strength/past-workout", showGrid),
        .post("/strength/past-workout", addSets),
        .post("/strength/journal/:day/edit", editSet),
        .post("/strength/journal/:day/effort", rateEffort),
        .post("/strength/journal/:day/delete", deleteSet),
    ]

    private static func showJournal(_ context: RequestContext) throws -> Response {
        let search = context.form["q"]
        let page = try JournalPage(
            overview: context.logbook.strength.journal.overview(searching: search, page: context.form.page()),
            search: search,
            today: context.today,
            weekStart: context.person.weekStart,
            words: context.setWords
        )
        return context.strengthPage("Journal", page)
    }

    private static func showLadderProgress(_ context: RequestContext) throws -> Response {
        let progress = try context.logbook.strength.journal.ladderProgress()
        let page = LadderProgressPage(progress: progress, today: context.today, words: context.setWords)
        return context.strengthPage("Ladders", page)
    }

    private static func downloadSets(_ context: RequestContext) throws -> Response {
        try .download(Exports(context.logbook).sets())
    }

    private static func showDay(_ context: RequestContext) throws -> Response {
        let day = try day(in: context)
        let page = try JournalDayPage(day: day, log: context.logbook.strength.dayLog(day), words: context.setWords)
        return context.strengthPage(day.text, page)
    }

    private static func showGrid(_ context: RequestContext) throws -> Response {
        let strength = context.logbook.strength
        let plan = strength.routine.plan ?? .empty
        let routine = context.form.id("routine").flatMap(plan.routine)
        let assignments = try routine.map { try plan.assignments(of: $0, library: strength.exercises.library()) }
        let page = try PastWorkoutPage(
            day: context.form.day("day") ?? context.today,
            routines: plan.routines(inWeekFrom: context.person.weekStart),
            routine: routine?.id,
            assignments: assignments ?? [],
            inUse: strength.exercises.listing().inUse,
            units: context.units
        )
        return context.strengthPage("Add a past workout", scripts: ["past-workout"], page)
    }

    private static func addSets(_ context: RequestContext) throws -> Response {
        let commands = try LogSet.all(inGrid: context.form, in: context.logbook, now: context.now)
        let sets = try context.logbook.strength.log(commands, of: context.form.id("routine"))
        let notice = Notice("\(Figure.count(sets.count, "set")) added.")
        return context.redirect(to: StrengthPath.journal(on: sets.first?.day ?? context.today), saying: notice)
    }

    private static func editSet(_ context: RequestContext) throws -> Response {
        let form = context.form
        let strength = context.logbook.strength
        let before = try strength.set(form.setID())
        let entry = try SetEntry(form: form, isTimed: before.isTimed, units: context.units)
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
