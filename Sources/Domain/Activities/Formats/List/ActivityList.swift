import Quantities
import TextFormats

/// What the rider wrote about each activity, as `activities.csv` has it in Strava's archive and in ours.
public struct ActivityList: Sendable {
    /// What the list says of one activity.
    public struct Entry: Equatable, Sendable {
        public let title: String
        public let notes: String
        /// From 1 to 10.
        public let effort: Int?
        /// Nil where the word for it is not known.
        public let sport: Sport?

        public init(title: String, notes: String = "", effort: Int? = nil, sport: Sport? = nil) {
            self.title = title
            self.notes = notes
            self.effort = effort
            self.sport = sport
        }
    }

    /// A spreadsheet saves with any of these.
    private static let separators = Array(",;\t".utf8)
    private static let charactersSearchedForHeadings = 8000
    /// Rows cost memory even where they hold only the time.
    private static let mostHoursWithoutFiles = 10_000
    private static let plausibleMetres = 1.0...10_000_000
    private static let plausibleKilocalories = 1.0...100_000

    /// By the path of the activity's file in the archive.
    public private(set) var entries: [String: Entry] = [:]
    /// Those that were entered by hand. They have totals, and rows that hold only the time.
    public private(set) var withoutFiles: [Activity] = []
    /// Sentences for the rider about rows that were left out.
    public private(set) var warnings: [String] = []

    /// Empty for a table of another kind.
    public init(csv text: String) {
        let rows = CSV.rows(in: text, separator: Self.separator(in: text))
        guard let columns = ListColumns(rows) else { return }
        var linesLeftOut: [Int] = []
        var secondsLeft = Self.mostHoursWithoutFiles * 3600
        for row in rows.dropFirst() {
            let cells = columns.cells(of: row)
            if let path = cells[.filename] {
                entries[path] = Self.entry(in: cells)
                continue
            }
            let start = ListDate.unixTime(cells[.date] ?? "", isEnglish: columns.isEnglish)
            guard let start, let seconds = Self.seconds(in: cells), seconds <= secondsLeft else {
                linesLeftOut.append(row.line)
                continue
            }
            withoutFiles.append(Self.activity(in: cells, start: start, seconds: seconds))
            secondsLeft -= seconds
        }
        if let line = linesLeftOut.first {
            warnings.append(
                "\(linesLeftOut.count) of its rows without a file were left out, the first on line \(line). "
                    + "Each needs a date as Strava writes it and a time of up to a week, and all at most 10,000 hours."
            )
        }
    }

    /// The one that cuts the headings into most cells.
    private static func separator(in text: String) -> UInt8 {
        let opening = text.prefix(charactersSearchedForHeadings)
        func headingCount(_ separator: UInt8) -> Int {
            CSV.rows(in: opening, separator: separator).first?.cells.count ?? 0
        }
        return separators.max { headingCount($0) < headingCount($1) } ?? UInt8(ascii: ",")
    }

    private static func entry(in cells: ListColumns.Cells) -> Entry {
        let efforts = Double(ActivityHeader.effortRange.lowerBound)...Double(ActivityHeader.effortRange.upperBound)
        return Entry(
            title: ActivityHeader.title(typed: cells[.name] ?? ""),
            notes: cells[.description] ?? "",
            effort: number(cells[.exertion], in: efforts).map(Int.init(rounding:)),
            sport: cells[.type].flatMap(Sport.init(name:))
        )
    }

    private static func seconds(in cells: ListColumns.Cells) -> Int? {
        let possible = 1...Double(Recording.mostSeconds)
        let seconds = number(cells[.movingSeconds], in: possible) ?? number(cells[.elapsedSeconds], in: possible)
        return seconds.map(Int.init(rounding:))
    }

    private static func activity(in cells: ListColumns.Cells, start: Int, seconds: Int) -> Activity {
        let entry = entry(in: cells)
        var header = ActivityHeader.imported(start: start, utcOffset: 0)
        header.isOffsetKnown = false
        header.title = entry.title
        header.notes = entry.notes
        header.effort = entry.effort
        header.sport = entry.sport ?? .other
        header.stated.metres = metres(in: cells, sport: header.sport)
        header.stated.kilocalories = number(cells[.kilocalories], in: plausibleKilocalories)
        header.stated.meanHeartRate = number(cells[.meanHeartRate], in: HeartRates.plausibleBPM)
        return Activity(header: header, recording: Recording(timerSeconds: seconds))
    }

    private static func metres(in cells: ListColumns.Cells, sport: Sport) -> Double? {
        if let metres = number(cells[.metres], in: plausibleMetres) { return metres }
        // The rounded distance is in metres for some sports, and then "1,500" has two meanings.
        guard [.cycling, .running, .walking].contains(sport) else { return nil }
        guard let kilometres = Double(typed: cells[.kilometres] ?? "") else { return nil }
        let metres = (kilometres * 1000).rounded()
        return plausibleMetres.contains(metres) ? metres : nil
    }

    private static func number(_ cell: String?, in range: ClosedRange<Double>) -> Double? {
        guard let cell, let number = Double(typed: cell), range.contains(number) else { return nil }
        return number
    }
}
