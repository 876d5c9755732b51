import HTTPMessages
import Logbook
import People
import Quantities

/// What can be put right about an activity, each with its undo.
enum CorrectionRoutes {
    static let routes: [Endpoint] = [
        .post("/history/:id/move", move),
        .post("/history/:id/take-back", takeBack),
        .post("/history/:id/separate", separate),
        .post("/history/:id/merge", mergeAgain),
        .post("/history/:id/sport", correctSport),
        .post("/history/:id/date", correctDate),
        .post("/history/:id/date/undo", undoDate),
        .deletion(in: "/history") { logbook, isDeleted, id in
            try logbook.corrections.setDeleted(isDeleted, id)
        },
    ]

    /// Two hundred years.
    private static let mostShiftSeconds = 6_400_000_000

    private static func move(_ context: RequestContext) throws -> Response {
        let other = try context.person(numbered: context.form["person"])
        let move = try context.logbook.corrections.move(context.id(), to: other.id)

        let undo = "\(path(context))/take-back?person=\(other.id)&\(query(for: move.sources))"
        return context.redirect(to: "/history", saying: Notice("Moved to \(other.name)'s history.", undo: undo))
    }

    private static func takeBack(_ context: RequestContext) throws -> Response {
        let other = try context.person(numbered: context.form["person"])
        try context.logbook.corrections.takeBack(sources(in: context.form), from: other.id)
        return context.redirect(to: path(context))
    }

    private static func separate(_ context: RequestContext) throws -> Response {
        let source = try ActivityID(rawValue: context.form.required("source"))
        let staying = try context.logbook.corrections.separate(source, from: context.id())

        let undo = "\(Paths.activity(staying))/merge?\(query(for: [source]))"
        return context.redirect(to: Paths.activity(staying), saying: Notice("Separated.", undo: undo))
    }

    private static func mergeAgain(_ context: RequestContext) throws -> Response {
        try context.logbook.corrections.mergeAgain(ActivityID(rawValue: context.form.required("source")))
        return context.redirect(to: path(context))
    }

    private static func correctSport(_ context: RequestContext) throws -> Response {
        let sport = try Sport(typed: context.form.required("sport"), for: "sport")
        let before = try context.logbook.corrections.correctSport(of: context.id(), to: sport)

        let undo = "\(path(context))/sport?sport=\(before.rawValue)"
        return context.redirect(to: path(context), saying: Notice("Its sport is now \(sport.name).", undo: undo))
    }

    private static func correctDate(_ context: RequestContext) throws -> Response {
        let day = try Day(typed: context.form.required("day"))
        let minute = try minuteOfDay(typed: context.form.required("time"))
        let command = CorrectDate(context.id(), day: day, minuteOfDay: minute, clock: context.request.screenClock)
        let shift = try context.logbook.corrections.correctDate(command)

        let undo = "\(path(context))/date/undo?seconds=\(shift.seconds)&\(query(for: shift.sources))"
        return context.redirect(to: path(context), saying: Notice("Moved to \(day.text).", undo: undo))
    }

    private static func undoDate(_ context: RequestContext) throws -> Response {
        guard let seconds = try Int(context.form.required("seconds")), seconds.magnitude < mostShiftSeconds else {
            throw Problem("The field \"seconds\" is no shift in time.")
        }
        let shift = Corrections.Shift(seconds: seconds, sources: sources(in: context.form))
        try context.logbook.corrections.undo(shift, clock: context.request.screenClock)
        return context.redirect(to: path(context))
    }

    /// As a field of type time sends it.
    private static func minuteOfDay(typed text: String) throws -> Int {
        let parts = text.split(separator: ":").map { Int($0) }
        guard parts.count >= 2, let hour = parts[0], let minute = parts[1], 0..<24 ~= hour, 0..<60 ~= minute else {
            throw Problem("Write the time like 18:30.")
        }
        return hour * 60 + minute
    }

    private static func path(_ context: RequestContext) -> String {
        Paths.activity(ActivityID(rawValue: context["id"].urlEncoded))
    }

    private static func query(for sources: [ActivityID]) -> String {
        "source=" + sources.map(\.rawValue.urlEncoded).joined(separator: ".")
    }

    private static func sources(in form: FormFields) -> [ActivityID] {
        (form["source"] ?? "").split(separator: ".").map { ActivityID(rawValue: String($0)) }
    }
}
