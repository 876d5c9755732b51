import Quantities
import TextFormats

private let csvColumns: [(name: String, channel: Channel, scale: Double)] = [
    ("power_w", .power, 1), ("target_w", .targetPower, 1), ("cadence_rpm", .cadence, 1),
    ("heart_rate_bpm", .heartRate, 1),
    ("speed_m_per_s", .millimetresPerSecond, 1000), ("distance_m", .centimetres, 100), ("energy_kcal", .calories, 1000),
    ("latitude", .latitude, Channel.semicirclesPerDegree), ("longitude", .longitude, Channel.semicirclesPerDegree),
    ("altitude_m", .altitude, 5), ("lap", .lap, 1), ("step", .step, 1),
]

extension Activity {
    /// An absent value is an empty cell.
    var csvFile: String {
        let lines = (0..<recording.count).map { row in
            let cells = csvColumns.map { _, channel, scale in
                recording[channel][row].map { Figure.exact(Double($0) / scale, places: 9) } ?? ""
            }
            return CSV.line(
                [time(at: row), String(row)] + cells + [header.sport.rawValue, header.mark ?? header.origin.rawValue])
        }
        return CSV.line(["time_utc", "timer_s"] + csvColumns.map(\.name) + ["sport", "origin"]) + lines.joined()
    }
}

extension ActivityFile {
    /// Nil unless it has the header that paincave writes.
    public init?(csv text: String) throws(Problem) {
        func isHeader(_ row: CSV.Row) -> Bool { row.cells.contains { $0.essence == "timeutc" } }
        guard
            let separator = ",;\t".utf8.first(where: {
                CSV.rows(in: text.prefix(4000), separator: $0).contains(where: isHeader)
            })
        else { return nil }
        let rows = CSV.rows(in: text, separator: separator).drop { !isHeader($0) }
        let names = rows.first?.cells.map { $0.slug.replacing("-", with: "_") } ?? []
        self.init()
        for row in rows.dropFirst() {
            let cells = Dictionary(zip(names, row.cells).filter { !$0.1.isEmpty }) { first, _ in first }
            guard row.cells.count >= names.count, let time = LocalTime(written: cells["time_utc"] ?? "") else {
                throw Problem("Line \(row.line) is cut off, or has no time like 2026-12-31T18:00:00Z.")
            }
            var values: [Channel: Int] = [:]
            for (name, channel, scale) in csvColumns {
                guard let cell = cells[name] else { continue }
                guard let value = Double(typed: cell) ?? Double(cell), value.isFinite else {
                    throw Problem("Line \(row.line): \"\(cell.singleLine.prefix(30))\" under \(name) is not a number.")
                }
                values[channel] = Int(rounding: value * scale)
            }
            append(time: time.unixTime, values)
            header.sport = Sport(rawValue: cells["sport"]?.lowercased() ?? "") ?? header.sport
            note(creator: "paincave (\(cells["origin"]?.lowercased() ?? ""))")
        }
    }
}
