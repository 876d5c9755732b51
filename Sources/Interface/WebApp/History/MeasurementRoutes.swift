import HTTPServer
import Logbook
import Quantities
import TrainingStore

/// FTP and weight, which are kept by date. Posting a day with no value removes that day's.
enum MeasurementRoutes {
    static let routes: [Endpoint] = [
        .post("/trends/ftp", setFTP),
        .post("/trends/weight", setWeight),
    ]

    private static func setFTP(_ context: RequestContext) throws -> Response {
        let day = try day(ofField: "ftp", context)
        let watts = try context.form.ftp()
        let wattsBefore = try value(of: .ftp, givenOn: day, context)
        try context.logbook.setFTP(watts, on: day)

        let text = watts.map { "Your FTP is \($0) W from \(day.text)." } ?? "That FTP is removed."
        let undoValue = wattsBefore.map { Figure.whole($0) } ?? ""
        let undo = "/trends/ftp?day=\(day.iso)&ftp=\(undoValue)"
        return context.redirect(to: context.referrer, saying: Notice(text, undo: undo))
    }

    private static func setWeight(_ context: RequestContext) throws -> Response {
        let day = try day(ofField: "weight", context)
        let units = try context.form.choice("units") ?? context.units
        let kilograms = try context.form.weight(in: units).map(units.kilograms)
        let kilogramsBefore = try value(of: .weight, givenOn: day, context)
        try context.logbook.setWeight(kilograms: kilograms, on: day)

        let text = kilograms == nil ? "That weight is removed." : "Saved."
        let undoValue = kilogramsBefore.map { Figure.exact($0, places: 6) } ?? ""
        let undo = "/trends/weight?day=\(day.iso)&units=metric&weight=\(undoValue)"
        return context.redirect(to: context.referrer, saying: Notice(text, undo: undo))
    }

    /// A value can be removed from any day, but the latest is the one in force, so none is added ahead.
    private static func day(ofField name: String, _ context: RequestContext) throws -> Day {
        let form = context.form
        let isRemoval = form[name] == nil
        let day = try isRemoval ? form.day("day") : form.pastDay("day", today: context.today)
        return day ?? context.today
    }

    private static func value(of kind: Measurement, givenOn day: Day, _ context: RequestContext) throws -> Double? {
        let history = try context.store.history(of: kind, for: context.person.id)
        return history.first { $0.day == day }?.value
    }
}
