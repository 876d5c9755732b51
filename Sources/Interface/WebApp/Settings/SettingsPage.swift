import HTTPServer
import LiveRide
import Logbook
import Quantities
import Riding
import Sensors
import TextFormats
import TrainingStore

enum SettingsPage {
    static let routes: [Endpoint] = [
        .get("/settings", page),
        .post("/settings") { context in
            let fields = context.form
            let kept = ["ftp": context.person.ftp != nil, "weight": context.person.weightKilograms != nil]
            if kept.contains(where: { name, isKept in isKept && fields.has(name) && fields[name] == nil }) {
                throw Problem("FTP and weight are kept by date. To remove one, go to History, and then Trends.")
            }
            try context.logbook.updateProfile(fields, on: context.today)
            return context.redirect(to: "/settings", saying: Notice("Saved."))
        },
    ]

    static func unitChoice(_ context: RequestContext) -> Markup {
        Widget.choices(
            "Units", name: "units", [("metric", "Metric"), ("imperial", "Imperial")], selected: [context.units.rawValue]
        )
    }

    static func trainingChoice(selected: Training) -> Markup {
        Widget.choices(
            "I train", name: "training", [("bike", "Bike"), ("strength", "Strength"), ("both", "Both")],
            selected: [selected.rawValue])
    }

    private static func page(_ context: RequestContext) throws -> Response {
        try context.page(
            "Settings", in: .settings,
            """
            \(Widget.heading("Settings"))<div class="columns"><div class="stack">\(Widget.card("You", profile(context)))
            \(if: context.person.rides, Widget.card("Bike", bike(context)))</div><div class="stack">
            \(Widget.card("Phones, tablets and TVs", id: "screens", PairingPages.screens(for: context, isInviting: false)))
            \(Widget.card("Your data", data))\(Widget.card("Backup", backup))\(PeopleRoutes.card(for: context))</div></div>
            """)
    }

    private static var data: Markup {
        """
        <div class="actions">\(Widget.link("Connections", to: "/settings/connections"))\(ImportRoutes.button)
        <a class="button" href="/history/everything.zip" download>\(Icon.download.markup)Export everything</a></div>
        """
    }

    private static var backup: Markup {
        """
        <p class="muted">One file with everyone's records, and no keys. Restoring adds what is missing here, and removes nothing.</p>
        <div class="actions"><a class="button" href="/settings/backup.zip" download>\(Icon.download.markup)Back up</a>\(ImportRoutes.restoreButton)</div>
        """
    }

    private static func profile(_ context: RequestContext) -> Markup {
        let (person, units) = (context.person, context.units)
        return """
            <form method="post" action="/settings" data-submits-itself>\(unitChoice(context))</form><form method="post" action="/settings" class="stack" data-sends-changes data-draft>
            \(if: context.people.count > 1, Widget.field("Name", name: "name", value: person.name))<div class="fields">
            \(Widget.number("FTP", name: "ftp", value: person.ftp.map { Double($0.value) }, unit: "W"))
            \(Widget.number("Weight", name: "weight", value: person.weightKilograms.map(units.weight), unit: units.weightUnit))
            \(Widget.number("Max heart rate", name: "maximum_hr", value: person.settings.maximumHeartRate.map(Double.init), unit: "bpm"))
            \(Widget.number("Resting heart rate", name: "resting_hr", value: person.settings.restingHeartRate.map(Double.init), unit: "bpm"))
            </div>\(Widget.hidden("weight_units", units.rawValue))\(trainingChoice(selected: person.settings.training ?? .both))
            \(Widget.select("The week begins on", name: "week_start", Weekday.allCases.map { (String($0.rawValue), $0.name) }, selected: String(person.weekStart.rawValue)))
            <div class="actions"><button class="button primary">Save</button></div></form>
            """
    }

    private static func bike(_ context: RequestContext) -> Markup {
        let (curve, isDoubled) = (context.person.settings.curve, context.person.settings.doublesMeter == true)
        let isOwn = curve.map { !TrainerCurve.presets.contains($0) } ?? false
        let curves =
            [("", "None")] + TrainerCurve.presets.map { ($0.name, $0.name) } + [
                (Logbook.ownCurve, "My own, from two points")
            ]
        let (shares, difficulty) = (
            [0, 25, 50, 75, 100].map { (String($0), "\($0)%") },
            context.person.settings.difficultyPercent ?? Kit.usualDifficultyPercent
        )
        func watts(at kilometresAnHour: Double) -> Double? {
            isOwn ? curve?.watts(atMetresPerSecond: kilometresAnHour / 3.6) : nil
        }
        return """
            <div class="actions">\(Widget.link("Devices", to: "/devices", icon: .bluetooth))</div>
            <form method="post" action="/settings" data-submits-itself>
            \(Widget.choices("How much of a climb's grade you feel (your speed is the same)", name: "difficulty", shares, selected: [String(difficulty)]))</form>
            <details\(if: curve != nil, " open")><summary>A basic trainer with a speed sensor</summary>
            <form method="post" action="/settings" class="stack">
            <p class="muted">With no power source, paincave can estimate power from wheel speed. Such rides are marked.</p><div class="fields">
            \(Widget.number("Wheel circumference", name: "wheel", value: Double(context.person.kit.equipment.wheelMillimetres), unit: "mm"))
            \(Widget.select("Trainer's curve", name: "curve", curves, selected: isOwn ? Logbook.ownCurve : curve?.name))
            \(Widget.number("Own curve at 20 km/h", name: "watts_at_20", value: watts(at: 20), unit: "W"))
            \(Widget.number("Own curve at 40 km/h", name: "watts_at_40", value: watts(at: 40), unit: "W"))</div>
            <div class="actions"><button class="button">Save the trainer</button></div></form></details>
            <details\(if: isDoubled, " open")><summary>A power meter that reads one leg</summary>
            <form method="post" action="/settings" data-submits-itself>
            \(Widget.choices("Double it only if it shows half your power", name: "meter", [("plain", "As it reads"), ("doubled", "Doubled")], selected: [isDoubled ? "doubled" : "plain"]))
            </form></details>
            """
    }
}
