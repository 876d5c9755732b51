import Quantities
import TextFormats

/// Where each fact stands in `activities.csv`.
///
/// Strava translates the headings and keeps their order. A row begins with a few columns for people to read, whose
/// number has grown over the years. They end with the file's name, and the exact figures follow.
struct ListColumns {
    enum Fact {
        case date
        case name
        case type
        case description
        case elapsedSeconds
        case kilometres
        case filename
        case movingSeconds
        case metres
        case meanHeartRate
        case kilocalories
        case exertion
    }

    /// Without those that are empty.
    typealias Cells = [Fact: String]

    private static let englishHeadings: [Fact: String] = [
        .date: "Activity Date",
        .name: "Activity Name",
        .type: "Activity Type",
        .description: "Activity Description",
        .elapsedSeconds: "Elapsed Time",
        .kilometres: "Distance",
        .filename: "Filename",
        .movingSeconds: "Moving Time",
        .meanHeartRate: "Average Heart Rate",
        .kilocalories: "Calories",
        .exertion: "Perceived Exertion",
    ]
    private static let elapsedSecondsPlace = 5
    private static let placesFromStart: [Fact: Int] = [
        .date: 1, .name: 2, .type: 3, .description: 4, .elapsedSeconds: elapsedSecondsPlace, .kilometres: 6,
    ]
    private static let placesFromFilename: [Fact: Int] = [
        .filename: 0, .movingSeconds: 4, .metres: 5, .meanHeartRate: 19, .kilocalories: 22, .exertion: 31,
    ]
    /// The heading of the elapsed time comes again this far after the file's name.
    private static let secondElapsedFromFilename = 3
    private static let folder = "activities/"

    let isEnglish: Bool
    private let places: [Fact: Int]

    /// Nil for a table of another kind.
    init?(_ rows: [CSV.Row]) {
        guard let headings = rows.first?.cells else { return nil }
        let byHeading = Self.places(ofEnglish: headings)
        isEnglish = byHeading[.filename] != nil && byHeading[.name] != nil
        if isEnglish {
            places = byHeading
            return
        }
        guard let filename = Self.placeOfFilename(headings: headings, rows: rows.dropFirst()) else { return nil }
        let leading = Self.placesFromStart.filter { $0.value < filename }
        let following = Self.placesFromFilename.mapValues { filename + $0 }
        places = leading.merging(following) { first, _ in first }
    }

    func cells(of row: CSV.Row) -> Cells {
        places.compactMapValues { place in
            guard let cell = row.cells[safe: place], !cell.isEmpty else { return nil }
            return CSV.unguarded(cell)
        }
    }

    private static func places(ofEnglish headings: [String]) -> [Fact: Int] {
        let names = headings.map(\.essence)
        var places = englishHeadings.compactMapValues { names.firstIndex(of: $0.essence) }
        // The distance comes twice: rounded, and then in metres.
        if let rounded = places[.kilometres] {
            places[.metres] = names[(rounded + 1)...].firstIndex(of: names[rounded])
        }
        return places
    }

    private static func placeOfFilename(headings: [String], rows: ArraySlice<CSV.Row>) -> Int? {
        let beginsWithID = Double(typed: rows.first?.cells.first ?? "") != nil
        guard beginsWithID else { return nil }
        for row in rows {
            if let place = row.cells.lastIndex(where: { $0.hasPrefix(folder) }) { return place }
        }
        // No activity has a file.
        guard let elapsed = headings[safe: elapsedSecondsPlace], !elapsed.isEmpty else { return nil }
        let laterHeadings = headings.dropFirst(elapsedSecondsPlace + secondElapsedFromFilename + 1)
        guard let secondElapsed = laterHeadings.firstIndex(of: elapsed) else { return nil }
        return secondElapsed - secondElapsedFromFilename
    }
}
