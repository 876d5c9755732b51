import Quantities
import TextFormats

/// What the rider wrote about each activity, as `activities.csv` has it in Strava's archive and in ours.
struct ActivityIndex: Sendable {
    static let columns = [
        "Activity Date", "Activity Name", "Activity Type", "Activity Description", "Perceived Exertion", "Filename",
    ]

    /// By the name of the activity's file.
    var entries: [String: (title: String, notes: String, effort: Int?)] = [:]

    init() {}

    init(_ file: InputFile) throws {
        let rows = try CSV.rows(in: file.csvText(), separator: UInt8(ascii: ","))
        let places = Self.columns.map { rows.first?.cells.firstIndex(of: $0) }
        for row in rows.dropFirst() {
            let cells = places.map { CSV.unguarded($0.flatMap { row.cells[safe: $0] } ?? "") }
            let effort = Double(typed: cells[4]).map(Int.init(rounding:)).flatMap { 1...10 ~= $0 ? $0 : nil }
            if !cells[5].isEmpty {
                entries[InputFile(path: cells[5]).name] = (String(cells[1].singleLine.prefix(200)), cells[3], effort)
            }
        }
    }
}
