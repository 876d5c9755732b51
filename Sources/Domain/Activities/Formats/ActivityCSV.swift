import Quantities
import TextFormats

/// The names in the first line of paincave's CSV.
private enum Heading {
    static let time = "time_utc"
    static let timer = "timer_s"
    static let sport = "sport"
    static let origin = "origin"

    /// Those between the times and the sport, in their order. Each is in its channel's everyday unit.
    static let channels: [(name: String, channel: Channel)] = [
        ("power_w", .power),
        ("target_w", .targetPower),
        ("cadence_rpm", .cadence),
        ("heart_rate_bpm", .heartRate),
        ("speed_m_per_s", .millimetresPerSecond),
        ("distance_m", .centimetres),
        ("energy_kcal", .calories),
        ("latitude", .latitude),
        ("longitude", .longitude),
        ("altitude_m", .altitude),
        ("lap", .lap),
        ("step", .step),
    ]
}

extension Activity {
    /// An absent value is an empty cell.
    var csvFile: String {
        let channelNames = Heading.channels.map(\.name)
        var text = CSV.line([Heading.time, Heading.timer] + channelNames + [Heading.sport, Heading.origin])
        for row in recording.rows {
            text += CSV.line(csvCells(at: row))
        }
        return text
    }

    private func csvCells(at row: Int) -> [String] {
        var cells = [isoTime(at: row), String(row)]
        for (_, channel) in Heading.channels {
            let measurement = recording.measurement(of: channel, at: row)
            cells.append(measurement?.losslessText ?? "")
        }
        cells.append(header.sport.rawValue)
        cells.append(header.mark?.rawValue ?? header.origin.rawValue)
        return cells
    }
}

extension ActivityFile {
    /// A spreadsheet saves with any of these.
    private static let separators = Array(",;\t".utf8)
    private static let charactersSearchedForHeadings = 4000
    private static let charactersQuoted = 30

    /// Nil unless it has the header that paincave writes.
    public init?(csv text: String) throws(Problem) {
        guard let separator = Self.separator(in: text) else { return nil }
        let rows = CSV.rows(in: text, separator: separator).drop { !Self.holdsHeadings($0) }
        let headings = rows.first?.cells ?? []
        let names = headings.map { $0.slug.replacing("-", with: "_") }
        self.init()
        for row in rows.dropFirst() {
            try read(row, names: names)
        }
    }

    /// The one with which the headings are found.
    private static func separator(in text: String) -> UInt8? {
        let opening = text.prefix(charactersSearchedForHeadings)
        return separators.first { separator in
            CSV.rows(in: opening, separator: separator).contains(where: holdsHeadings)
        }
    }

    private static func holdsHeadings(_ row: CSV.Row) -> Bool {
        let wanted = Heading.time.essence
        return row.cells.contains { $0.essence == wanted }
    }

    private mutating func read(_ row: CSV.Row, names: [String]) throws(Problem) {
        var cells: [String: String] = [:]
        for (name, cell) in zip(names, row.cells) where !cell.isEmpty && cells[name] == nil {
            cells[name] = cell
        }
        guard row.cells.count >= names.count, let time = LocalTime(written: cells[Heading.time] ?? "") else {
            throw Problem("Line \(row.line) is cut off, or has no time like 2026-12-31T18:00:00Z.")
        }
        let values = try Self.values(in: cells, line: row.line)
        appendRecord(time: time.unixTime, values)

        if let name = cells[Heading.sport], let sport = Sport(rawValue: name.lowercased()) {
            header.sport = sport
        }
        let origin = cells[Heading.origin] ?? ""
        noteWrittenByUs(mark: CreatorMark(rawValue: origin.lowercased()))
    }

    private static func values(in cells: [String: String], line: Int) throws(Problem) -> [Channel: Int] {
        var values: [Channel: Int] = [:]
        for (name, channel) in Heading.channels {
            guard let cell = cells[name] else { continue }
            guard let measurement = Double(typed: cell) ?? Double(cell), measurement.isFinite else {
                let quoted = cell.singleLine.prefix(charactersQuoted)
                throw Problem("Line \(line): \"\(quoted)\" under \(name) is not a number.")
            }
            values[channel] = channel.stored(fromMeasurement: measurement)
        }
        return values
    }
}
