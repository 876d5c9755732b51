import Exchange
import Quantities
import TextFormats

/// A backup or a restore in words and JSON, the same on a page and in the terminal.
public struct BackupReport {
    private let verb: String
    private let summary: BackupSummary

    public init(written summary: BackupSummary) {
        verb = "Backed up"
        self.summary = summary
    }

    public init(restored summary: BackupSummary) {
        verb = "Brought back"
        self.summary = summary
    }

    public var sentence: String {
        let parts = [
            Figure.count(summary.activities, "activity", plural: "activities"),
            Figure.count(summary.sets, "set"),
            Figure.count(summary.workouts, "workout"),
            Figure.count(summary.courses, "route or city", plural: "routes and cities"),
        ]
        let mending = summary.mendedRides > 0 ? " Mended \(Figure.count(summary.mendedRides, "damaged ride"))." : ""
        return "\(verb) \(parts.joined(separator: ", "))." + mending
    }

    public var json: JSON {
        [
            "kind": "backup",
            "activities": summary.activities,
            "sets": summary.sets,
            "workouts": summary.workouts,
            "courses": summary.courses,
            "summary": sentence,
            "warnings": summary.warnings,
        ]
    }
}
