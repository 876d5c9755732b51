import Activities
import Quantities
import TextFormats

/// `activities.csv`, as Strava's archive has it and ours.
struct ActivityIndex: Sendable {
    typealias Entry = ActivityList.Entry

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
    /// Those that were entered by hand, and so have totals and no file.
    var withoutFiles: [Activity] = []
    /// Sentences for the rider about rows that were left out.
    var warnings: [String] = []

    init() {}

    init(_ file: InputFile) throws {
        let list = ActivityList(csv: try file.csvText())
        for (path, entry) in list.entries {
            entries[FileName(path).last] = entry
        }
        withoutFiles = list.withoutFiles
        warnings = list.warnings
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
}
