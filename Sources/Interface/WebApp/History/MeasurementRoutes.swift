import HTTPMessages
import Logbook
import Quantities

/// FTP and weight, which are kept by date. Posting a day with no value removes that day's.
enum MeasurementRoutes {
    static let routes: [Endpoint] = [
        .post("/trends/ftp", setFTP),
        .post("/trends/ftp/starting", correctStartingFTP),
        .post("/trends/weight", setWeight),
    ]

    private static func setFTP(_ context: RequestContext) throws -> Response {
        let day = try context.form.day("day") ?? context.today
        let sport = try context.form.guidedSport() ?? .cycling
        let ftp = try context.form.ftp("ftp", in: sport)
        let command = RecordMeasurement(ftp: ftp, in: sport, on: day, today: context.today)
        let wattsBefore = try context.logbook.profile.record(command)

        let text = ftp.map { "Your \(sport.ftpName) is \($0) from \(day.text)." } ?? "That FTP is removed."
        let undoValue = wattsBefore.map { Figure.whole($0) } ?? ""
        let undo = Paths.ftp(in: sport) + "&day=\(day.iso)&ftp=\(undoValue)"
        return context.redirect(to: context.referrer, saying: Notice(text, undo: undo))
    }

    private static func correctStartingFTP(_ context: RequestContext) throws -> Response {
        let sport = try context.form.guidedSport() ?? .cycling
        guard let ftp = try context.form.ftp("ftp", in: sport) else { throw Problem("Give the right FTP.") }
        let before = try context.logbook.profile.correctStartingFTP(to: ftp, in: sport)

        let undo = Paths.startingFTP(in: sport) + "&ftp=\(before.value)"
        let notice = Notice("Your starting \(sport.ftpName) is \(ftp).", undo: undo)
        return context.redirect(to: context.referrer, saying: notice)
    }

    private static func setWeight(_ context: RequestContext) throws -> Response {
        let day = try context.form.day("day") ?? context.today
        let units = try context.form.choice("units") ?? context.units
        let weight = try context.form.weight(in: units)
        let command = RecordMeasurement(weight: weight, on: day, today: context.today)
        let kilogramsBefore = try context.logbook.profile.record(command)

        let text = weight == nil ? "That weight is removed." : "Saved."
        let undoValue = kilogramsBefore.map { Figure.exact($0, places: 6) } ?? ""
        let undo = "/trends/weight?day=\(day.iso)&units=metric&weight=\(undoValue)"
        return context.redirect(to: context.referrer, saying: Notice(text, undo: undo))
    }
}
