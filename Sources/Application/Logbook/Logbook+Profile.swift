import Quantities
import Riding
import Sensors
import TrainingStore

extension Logbook {
    public static let ownCurve = "own"

    /// Changes only what the form has fields for, and nothing at all if one of them is wrong.
    public func updateProfile(_ fields: Fields, on day: Day) throws {
        try store.transaction { try reloaded().apply(fields, on: day) }
    }

    private func apply(_ fields: Fields, on day: Day) throws {
        var changed = person
        if fields.has("name") { changed.name = try Self.checked(name: fields["name"] ?? "") }
        guard
            try !store.people().contains(where: {
                $0.id != person.id && $0.name.lowercased() == changed.name.lowercased()
            })
        else { throw Problem("Someone here is already called \(changed.name).") }
        changed.settings = try settings(updatedWith: fields)

        // A weight is typed beside a unit, and that unit may be the one from before this change.
        let units = try fields.choice("weight_units") ?? changed.units
        let typedWeight = try fields.weight(in: units)
        let isSameWeight = typedWeight == person.weightKilograms.map { units.weight(kilograms: $0).rounded(places: 1) }
        let ftp = try fields.ftp()
        try store.save(changed)
        // Another screen's time zone may have dated the last value later than this one's today.
        func latestDay(_ kind: Measurement) throws -> Day {
            try max(day, store.history(of: kind, for: person.id).last?.day ?? day)
        }
        if let ftp, ftp != person.ftp?.value { try setFTP(ftp, on: latestDay(.ftp)) }
        if let typedWeight, !isSameWeight {
            try setWeight(kilograms: units.kilograms(weight: typedWeight), on: latestDay(.weight))
        }
    }

    /// Nil removes that day's entry. Imported rides, and rides made with no FTP known, follow the change.
    public func setFTP(_ watts: Int?, on day: Day) throws {
        try store.transaction {
            try store.record(.ftp, watts.map(Double.init), on: day, for: person.id)
            try store.applyFTPHistory(for: person.id)
        }
    }

    /// Nil removes that day's entry.
    public func setWeight(kilograms: Double?, on day: Day) throws {
        try store.record(.weight, kilograms, on: day, for: person.id)
    }

    public func prefer(_ source: SourceID?, for metric: Metric) throws {
        try changeSettings { settings in
            var preferred = settings.preferredSources ?? [:]
            preferred[metric] = source
            settings.preferredSources = preferred
        }
    }

    private func settings(updatedWith fields: Fields) throws -> Settings {
        var settings = person.settings
        settings.units = try fields.choice("units") ?? settings.units
        settings.training = try fields.choice("training") ?? settings.training
        settings.weekStart =
            try fields.whole("week_start", "The weekday", in: 0...6).flatMap(Weekday.init) ?? settings.weekStart
        if fields.has("maximum_hr") {
            settings.maximumHeartRate = try fields.whole("maximum_hr", "Maximum heart rate", in: 120...240, unit: "bpm")
        }
        if fields.has("resting_hr") {
            settings.restingHeartRate = try fields.whole("resting_hr", "Resting heart rate", in: 25...110, unit: "bpm")
        }
        if fields.has("wheel") {
            settings.wheelMillimetres = try fields.whole("wheel", "Wheel size", in: 500...4000, unit: "mm")
        }
        settings.difficultyPercent =
            try fields.whole("difficulty", "The difficulty", in: 0...100) ?? settings.difficultyPercent
        if let meter = fields["meter"] { settings.doublesMeter = meter == "doubled" }
        if fields["curve"] == Self.ownCurve {
            guard let low = try fields.number("watts_at_20", "Power at 20 km/h", in: 10...1000, unit: "W"),
                let high = try fields.number("watts_at_40", "Power at 40 km/h", in: 20...3000, unit: "W")
            else { throw Problem("Your own curve needs the power at both speeds.") }
            settings.curve = try TrainerCurve(wattsAt20: low, wattsAt40: high)
        } else if fields.has("curve") {
            settings.curve = TrainerCurve.presets.first { $0.name == fields["curve"] }
        }
        return settings
    }
}
