import Quantities
import TextFormats

extension StrengthLog {
    private struct Column {
        let heading: String
        let cell: (LoggedSet) -> String

        init(_ heading: String, cell: @escaping (LoggedSet) -> String) {
            self.heading = heading
            self.cell = cell
        }
    }

    /// Tells Excel that the file is UTF-8.
    private static let byteOrderMark = "\u{FEFF}"

    /// Our own format. It reads back without loss, and holds nothing that a spreadsheet would run.
    public static func csv(of sets: [LoggedSet], catalogue: Catalogue) -> String {
        let columns = columns(catalogue: catalogue)
        var csv = byteOrderMark + CSV.line(columns.map(\.heading))
        for set in sets {
            csv += CSV.line(columns.map { $0.cell(set) })
        }
        return csv
    }

    private static func columns(catalogue: Catalogue) -> [Column] {
        [
            Column("Date") { $0.day.iso },
            Column("Clock") { timeOfDay($0.clock) },
            Column("UTC Offset s") { number($0.utcOffset) },
            Column("Exercise") { text(name(of: $0, in: catalogue)) },
            Column("Exercise ID") { $0.step?.id ?? "" },
            Column("Set Type") { $0.isWarmUp ? "warmup" : "normal" },
            Column("Side") { $0.side?.rawValue ?? "" },
            Column("Reps") { number($0.reps) },
            Column("Seconds") { number($0.seconds) },
            Column("Weight") { number($0.details.weight) },
            Column("Weight Unit") { text($0.details.weightUnit) },
            Column("Distance") { number($0.details.distance) },
            Column("Distance Unit") { text($0.details.distanceUnit) },
            Column("RPE") { number($0.details.effort) },
            Column("Notes") { text($0.details.note) },
            Column("Workout Name") { text($0.details.workout) },
            Column("Workout Duration") { number($0.details.workoutSeconds) },
            Column("Set ID") { text($0.id.rawValue) },
            Column("Imported As") { text($0.writtenName) },
        ]
    }

    /// A step is known by its id, so it keeps the name that it came with. Any other exercise is known by this name.
    private static func name(of set: LoggedSet, in catalogue: Catalogue) -> String {
        let isImportedStep = set.step != nil && !set.writtenName.isEmpty
        return isImportedStep ? set.writtenName : catalogue.name(set.exercise)
    }

    private static func text(_ text: String?) -> String { CSV.guarded(text ?? "") }

    private static func number(_ value: (some JSONConvertible)?) -> String { value?.json.text ?? "" }

    /// Always with its hour, as in "0:05:00", because a spreadsheet takes "5:00" for five o'clock.
    private static func timeOfDay(_ clock: Int?) -> String {
        guard let clock else { return "" }
        let text = Figure.clock(Double(clock))
        if clock < 10 * secondsPerMinute { return "0:0" + text }
        if clock < secondsPerHour { return "0:" + text }
        return text
    }
}
