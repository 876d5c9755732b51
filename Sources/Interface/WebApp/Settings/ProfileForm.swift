import Logbook
import People
import Quantities
import Sensors

extension UpdateProfile {
    /// The settings page has several forms, and each sends only some of the fields.
    init(form: FormFields, person: Person, today: Day) throws {
        self.init(today: today)
        if form.has("name") {
            name = form["name"] ?? ""
        }
        units = try form.choice("units")
        training = try form.choice("training")
        weekStart = try form.weekday("week_start")
        maximumHeartRate = try form.edit(
            "maximum_hr",
            "Maximum heart rate",
            in: Settings.maximumHeartRateRange,
            unit: "bpm"
        )
        thresholdHeartRate = try form.edit(
            "threshold_hr",
            "Threshold heart rate",
            in: Settings.thresholdHeartRateRange,
            unit: "bpm"
        )
        restingHeartRate = try form.edit(
            "resting_hr",
            "Resting heart rate",
            in: Settings.restingHeartRateRange,
            unit: "bpm"
        )
        wheelMillimetres = try form.edit("wheel", "Wheel size", in: Settings.wheelMillimetresRange, unit: "mm")
        difficultyPercent = try form.whole("difficulty", "The difficulty", in: Settings.difficultyPercentRange)
        doublesMeter = form["meter"].map { $0 == "doubled" }
        if form.has("curve") {
            curve = try .set(CurveChoice.curve(in: form))
        }
        if form.has("weight") {
            // A weight is typed beside a unit, and that unit may be the one from before this change.
            let shownUnits = try form.choice("weight_units") ?? units ?? person.units
            weight = try .set(form.weight(in: shownUnits))
        }
        if form.has("ftp") {
            ftp = try .set(form.ftp())
        }
        for sport in Sport.guided where sport.isStroked {
            ergFTPs[sport] = try form.ftp("ftp_\(sport.rawValue)", in: sport)
        }
        wasFTPMistaken = form.isYes("ftp_was_mistaken")
    }
}

extension FormFields {
    /// A field that is sent empty empties the setting.
    fileprivate func edit(_ name: String, _ label: String, in range: ClosedRange<Int>, unit: String) throws -> Edit<Int>
    {
        guard has(name) else { return .keep }
        return try .set(whole(name, label, in: range, unit: unit))
    }
}

/// The field "curve": a maker's by its model name, "own", or empty for none.
enum CurveChoice {
    static let own = "own"

    static func curve(in form: FormFields) throws -> TrainerCurve? {
        guard form["curve"] == own else {
            return TrainerCurve.presets.first { $0.name == form["curve"] }
        }
        guard let low = try form.number("watts_at_20", "Power at 20 km/h", in: 10...1000, unit: "W"),
            let high = try form.number("watts_at_40", "Power at 40 km/h", in: 20...3000, unit: "W")
        else { throw Problem("Your own curve needs the power at both speeds.") }
        return try TrainerCurve(wattsAt20: low, wattsAt40: high)
    }
}
