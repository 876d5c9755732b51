import Foundation
import Quantities
import TextFormats

/// The sets in an export of Strong, Hevy, FitNotes or paincave.
public struct StrengthLog: Sendable {
    /// Ten years of daily training are under 10 MB.
    public static let mostBytes = 30_000_000

    public let app: String
    public private(set) var sets: [LoggedSet] = []
    /// Each with its line and its reason.
    public private(set) var skipped: [String] = []

    public init(text: String) throws(Problem) {
        let opening = text.prefix(20_000)
        let layouts = ",;\t|".utf8.lazy.compactMap { separator in
            CSV.rows(in: opening, separator: separator).prefix(30).lazy.compactMap(LogColumns.init).first.map {
                (separator, $0)
            }
        }
        guard let (separator, columns) = layouts.first else {
            throw Problem(
                "It is not a strength log: no row names a date, an exercise and reps. Export CSV from Strong, Hevy or FitNotes."
            )
        }
        app = columns.app
        let rows = CSV.rows(in: text, separator: separator).filter {
            $0.line > columns.header.line && $0.cells != columns.header.cells
        }
        let reader = try SetReader(columns, rows: rows, hasDecimalCommas: separator == UInt8(ascii: ";"))
        var seen: [String: Int] = [:]
        for row in rows {
            do {
                var set = try reader.set(in: row)
                if set.id.isEmpty {
                    // The same row gives the same id in every export, so importing again adds only what is new.
                    let key =
                        "\(set.day.number) \((set.clock ?? -60) / 60) \(set.writtenName.essence) \(set.reps ?? 0) \(set.seconds ?? 0)"
                    seen[key, default: 0] += 1
                    set.id = "\(set.day.number)-\(String(stableHashOf: key.utf8))-\(seen[key] ?? 0)"
                }
                sets.append(set)
            } catch {
                skipped.append("Line \(row.line): \(error)")
            }
        }
        if sets.isEmpty, let first = skipped.first { throw Problem("No row of it could be read. \(first)") }
    }

    /// Reads back without loss, and holds nothing that a spreadsheet would run.
    public static func csv(of sets: [LoggedSet], catalogue: Catalogue) -> String {
        let header = [
            "Date", "Clock", "UTC Offset s", "Exercise", "Exercise ID", "Set Type", "Side", "Reps", "Seconds", "Weight",
            "Weight Unit",
            "Distance", "Distance Unit", "RPE", "Notes", "Workout Name", "Workout Duration", "Set ID",
        ]
        func text(_ text: String?) -> String { CSV.guarded(text ?? "") }
        func number(_ value: (some JSONConvertible)?) -> String { value?.json.text ?? "" }
        let lines = sets.map { set in
            let details = set.details
            return CSV.line([
                set.day.iso,
                set.clock.map { ($0 < 3600 ? "0:" + ($0 < 600 ? "0" : "") : "") + Figure.clock(Double($0)) } ?? "",
                number(set.utcOffset),
                text(set.writtenName.isEmpty ? set.name(in: catalogue) : set.writtenName), set.exercise?.id ?? "",
                set.isWarmUp ? "warmup" : "normal", set.side?.rawValue ?? "", number(set.reps), number(set.seconds),
                number(details.weight),
                text(details.weightUnit), number(details.distance), text(details.distanceUnit), number(details.effort),
                text(details.note),
                text(details.workout), number(details.workoutSeconds), text(set.id),
            ])
        }
        // The mark tells Excel that this is UTF-8.
        return "\u{FEFF}" + CSV.line(header) + lines.joined()
    }
}
