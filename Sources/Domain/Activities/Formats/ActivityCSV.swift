import Quantities
import TextFormats

/// The names in the first line of paincave's CSV.
enum CSVHeading {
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
        let channelNames = CSVHeading.channels.map(\.name)
        var text = CSV.line(
            [CSVHeading.time, CSVHeading.timer] + channelNames + [CSVHeading.sport, CSVHeading.origin])
        for row in recording.rows {
            text += CSV.line(csvCells(at: row))
        }
        return text
    }

    private func csvCells(at row: Int) -> [String] {
        var cells = [isoTime(at: row), String(row)]
        for (_, channel) in CSVHeading.channels {
            let measurement = recording.measurement(of: channel, at: row)
            cells.append(measurement?.losslessText ?? "")
        }
        cells.append(header.sport.rawValue)
        cells.append(header.mark?.rawValue ?? header.origin.rawValue)
        return cells
    }
}
