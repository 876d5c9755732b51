import Activities
import Quantities
import TextFormats

/// What the rider wrote about each activity, as `activities.csv` has it in Strava's archive and in ours.
struct ActivityIndex: Sendable {
    struct Entry: Sendable {
        let title: String
        let notes: String
        let effort: Int?
    }

    /// By Strava's headings, in the order that we write them.
    private enum Column: String, CaseIterable {
        case date = "Activity Date"
        case name = "Activity Name"
        case type = "Activity Type"
        case description = "Activity Description"
        case exertion = "Perceived Exertion"
        case filename = "Filename"
    }

    static let fileName = "activities.csv"
    static let headingLine = CSV.line(Column.allCases.map(\.rawValue))

    /// By the name of the activity's file.
    var entries: [String: Entry] = [:]

    init() {}

    init(_ file: InputFile) throws {
        let rows = try CSV.rows(in: file.csvText(), separator: UInt8(ascii: ","))
        let headings = rows.first?.cells ?? []
        for row in rows.dropFirst() {
            func cell(_ column: Column) -> String {
                guard let index = headings.firstIndex(of: column.rawValue) else { return "" }
                return CSV.unguarded(row.cells[safe: index] ?? "")
            }
            guard !cell(.filename).isEmpty else { continue }
            entries[FileName(cell(.filename)).last] = Entry(
                title: ActivityHeader.title(typed: cell(.name)),
                notes: cell(.description),
                effort: Self.effort(written: cell(.exertion))
            )
        }
    }

    /// The row of an activity whose file lies at that path in the archive.
    static func line(for header: ActivityHeader, path: String) -> String {
        let cells = Column.allCases.map { column in
            switch column {
            case .date: header.localStart.iso
            case .name: header.title
            case .type: header.sport.rawValue
            case .description: header.notes
            case .exertion: header.effort.map(String.init) ?? ""
            case .filename: path
            }
        }
        return CSV.line(cells.map(CSV.guarded))
    }

    private static func effort(written text: String) -> Int? {
        guard let number = Double(typed: text) else { return nil }
        let effort = Int(rounding: number)
        return ActivityHeader.effortRange.contains(effort) ? effort : nil
    }
}
