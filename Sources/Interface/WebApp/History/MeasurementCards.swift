import HTTPServer
import Logbook
import Physiology
import Plots
import Quantities
import TextFormats
import TrainingStore

/// FTP and weight, which are kept by date. Posting a day with no value removes that day's.
enum MeasurementCards {
    static let routes: [Endpoint] = [
        .post("/trends/ftp") { context in
            let (day, watts) = try (day(of: "ftp", context), context.form.ftp())
            let before = try context.store.history(of: .ftp, for: context.person.id).first { $0.day == day }?.value
            try context.logbook.setFTP(watts, on: day)
            let undo = "/trends/ftp?day=\(day.iso)&ftp=\(before.map { Figure.whole($0) } ?? "")"
            return context.redirect(
                to: context.referrer,
                saying: Notice(
                    watts.map { "Your FTP is \($0) W from \(day.text)." } ?? "That FTP is removed.", undo: undo))
        },
        .post("/trends/weight") { context in
            let (day, units) = try (day(of: "weight", context), context.form.choice("units") ?? context.units)
            let typed = try context.form.weight(in: units)
            let before = try context.store.history(of: .weight, for: context.person.id).first { $0.day == day }?.value
            try context.logbook.setWeight(kilograms: typed.map(units.kilograms), on: day)
            let undo =
                "/trends/weight?day=\(day.iso)&units=metric&weight=\(before.map { Figure.exact($0, places: 6) } ?? "")"
            return context.redirect(
                to: context.referrer, saying: Notice(typed == nil ? "That weight is removed." : "Saved.", undo: undo))
        },
    ]

    static func ftp(_ context: RequestContext, curves: [(start: LocalTime, curve: PowerCurve)]) throws -> Markup {
        let suggestion = try context.logbook.suggestedFTP(from: curves, today: context.today).map { ftp -> Markup in
            """
            <div class="banner"><span>Your recent rides show an FTP of at least <b>\(ftp.value)&nbsp;W</b>.</span>
            \(Widget.action("Use it", posting: "/trends/ftp", ["ftp": String(ftp.value)], style: "primary"))</div>
            """
        }
        let history = try context.store.history(of: .ftp, for: context.person.id)
        return Widget.card("FTP", "\(suggestion)\(dated("FTP", history, unit: "W", context))")
    }

    static func weight(_ context: RequestContext) throws -> Markup {
        let history = try context.store.history(of: .weight, for: context.person.id).map {
            ($0.day, context.units.weight(kilograms: $0.value))
        }
        return Widget.card("Weight", dated("Weight", history, unit: context.units.weightUnit, context))
    }

    /// A value can be removed from any day, but the latest is the one in force, so none is added ahead.
    private static func day(of field: String, _ context: RequestContext) throws -> Day {
        let fields = context.form
        return try (fields[field] == nil ? fields.day("day") : fields.pastDay("day", today: context.today))
            ?? context.today
    }

    private static func dated(
        _ title: String, _ history: [(day: Day, value: Double)], unit: String, _ context: RequestContext
    )
        -> Markup
    {
        let (name, path) = (title.lowercased(), "/trends/" + title.lowercased())
        let rows = history.reversed().prefix(100).map { day, value -> Markup in
            """
            <li><span class="grow"><b>\(Figure.exact(value, places: 1)) \(unit)</b> from \(day.text)</span>
            \(Widget.action("Remove", posting: path, ["day": day.iso], style: "icon quiet", icon: .bin))</li>
            """
        }
        return """
            \(Chart.stepped("\(title) over time", history.map(ValueChange.init), until: context.today, unit: unit)?.markup)
            <details\(if: history.isEmpty, " open")><summary>Change it by date</summary><div class="stack"><form method="post" action="\(path)" class="fields">
            \(Widget.field(title, name: name, unit: unit, attributes: "inputmode=\"decimal\" required"))\(Widget.date("From", context.today))
            \(Widget.hidden("units", context.units.rawValue))<button class="button">Add</button></form><ul class="rows">\(rows)</ul></div></details>
            """
    }
}
