import People
import Quantities
import Riding
import Seams

/// The settings' columns of the table `person`.
public struct SettingsTable: PersonalTable {
    let tables: PersonalTables

    public func read() throws -> Settings {
        let found = try database.first("SELECT * FROM person WHERE id = \(person)") { row in
            SettingsRow(row: row, unreadable: unreadable).settings
        }
        return found ?? Settings()
    }

    /// Only what `change` has changed is written, so a value that cannot be read stays until it is set anew.
    public func update(_ change: (inout Settings) throws -> Void) throws {
        let before = try read()
        var after = before
        try change(&after)
        let changed = try Self.columns(of: after).differing(from: Self.columns(of: before))
        guard !changed.isEmpty else { return }
        try database.run("UPDATE person SET \(changed.forUpdate) WHERE id = \(person)")
        unreadable.forgetSettings(of: person)
    }

    public func keepFormerStrengthPlan() throws {
        try database.run("UPDATE person SET former_strength_plan = strength_plan WHERE id = \(person)")
    }

    public func restoreFormerStrengthPlan() throws {
        try database.run("UPDATE person SET strength_plan = former_strength_plan WHERE id = \(person)")
    }

    private static func columns(of settings: Settings) throws -> Columns {
        let curve = try settings.curve.map { try RecordCoding.text(of: TrainerCurveRecord($0)) }
        let sources = try settings.preferredSources.map { try RecordCoding.text(of: PreferredSourcesRecord($0)) }
        let plan = try settings.strength.map { try RecordCoding.text(of: StrengthPlanRecord($0)) }
        return [
            "units": settings.units?.rawValue,
            "training": settings.training?.rawValue,
            "week_start": settings.weekStart?.rawValue,
            "max_hr_bpm": settings.maximumHeartRate,
            "threshold_hr_bpm": settings.thresholdHeartRate,
            "resting_hr_bpm": settings.restingHeartRate,
            "wheel_mm": settings.wheelMillimetres,
            "doubles_meter": settings.doublesMeter,
            "difficulty_pct": settings.difficultyPercent,
            "export_folder": settings.exportFolder?.path,
            "export_since": settings.exportFolder?.since,
            "trainer_curve": curve,
            "preferred_sources": sources,
            "strength_plan": plan,
        ]
    }
}

/// Reads each setting by itself, so that one that cannot be read costs no other.
struct SettingsRow {
    let row: Row
    let unreadable: UnreadableRecords

    var settings: Settings {
        var settings = Settings()
        settings.units = choice("units", .units)
        settings.training = choice("training", .training)
        settings.weekStart = choice("week_start", .weekStart)
        settings.maximumHeartRate = number("max_hr_bpm", in: Settings.maximumHeartRateRange, .maximumHeartRate)
        settings.thresholdHeartRate = number(
            "threshold_hr_bpm", in: Settings.thresholdHeartRateRange, .thresholdHeartRate)
        settings.restingHeartRate = number("resting_hr_bpm", in: Settings.restingHeartRateRange, .restingHeartRate)
        settings.wheelMillimetres = number("wheel_mm", in: Settings.wheelMillimetresRange, .wheelSize)
        settings.doublesMeter = row["doubles_meter"]
        settings.difficultyPercent = number("difficulty_pct", in: Settings.difficultyPercentRange, .difficulty)
        settings.exportFolder = exportFolder
        settings.curve = record(TrainerCurveRecord.self, "trainer_curve", .trainerCurve)?.curve
        settings.preferredSources = record(PreferredSourcesRecord.self, "preferred_sources", .preferredSources)?.sources
        if let plan = record(StrengthPlanRecord.self, "strength_plan", .strengthPlan) {
            settings.strength = unreadable.attempt(name(of: .strengthPlan), plan.plan)
        }
        return settings
    }

    private var exportFolder: ExportFolder? {
        guard let path: String = row["export_folder"], let since: Int = row["export_since"] else { return nil }
        return ExportFolder(path: path, since: since)
    }

    private func choice<Choice: RawRepresentable>(_ column: StaticString, _ setting: UnreadableRecord.Setting)
        -> Choice?
    where Choice.RawValue: ColumnValue {
        let stored: Choice.RawValue? = row[column]
        guard let stored else { return nil }
        guard let choice = Choice(rawValue: stored) else {
            unreadable.report(name(of: setting))
            return nil
        }
        return choice
    }

    private func number(_ column: StaticString, in range: ClosedRange<Int>, _ setting: UnreadableRecord.Setting) -> Int?
    {
        let stored: Int? = row[column]
        guard let stored else { return nil }
        guard range.contains(stored) else {
            unreadable.report(name(of: setting))
            return nil
        }
        return stored
    }

    private func record<Record: Decodable>(
        _ type: Record.Type,
        _ column: StaticString,
        _ setting: UnreadableRecord.Setting
    ) -> Record? {
        unreadable.decode(type, from: row[column], orReport: name(of: setting))
    }

    private func name(of setting: UnreadableRecord.Setting) -> UnreadableRecord {
        .setting(setting, of: row["id"])
    }
}
