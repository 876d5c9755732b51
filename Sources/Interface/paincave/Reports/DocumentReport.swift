import Activities
import Exchange
import People
import Quantities
import Riding
import Routes
import Seams
import Sensors
import TextFormats
import Workouts

/// What `inspect` says of a file.
extension Document {
    func json(ftp: Watts?) -> JSON {
        switch self {
        case .workout(let file): WorkoutReport(file.workout, ftp: ftp).json(warnings: warnings)
        case .activities(let all, _): json(of: all, ftp: ftp)
        case .concept2Season(let season): json(of: activities(in: season), ftp: ftp, asList: true)
        case .strengthLog(let log): log.json
        case .capture(let capture): json(of: capture)
        case .health(let health): json(of: health)
        case .route(let route, _): json(of: route)
        case .city(let city, _): json(of: city)
        case .heights(let file): json(of: file)
        }
    }

    /// A workout's steps, and of anything else its JSON's keys, one to a line.
    func text(ftp: Watts?) -> String {
        if case .workout(let file) = self {
            return WorkoutReport(file.workout, ftp: ftp).text
        }
        guard case .object(let members) = json(ftp: ftp) else { return "" }
        let lines = members.compactMap { key, value -> String? in
            guard key != "warnings", let text = Self.text(of: value) else { return nil }
            return "\(key): \(text)"
        }
        return lines.joined(separator: "\n")
    }

    private func activities(in season: Concept2Season) -> [Activity] {
        season.results.map { $0.activity(zoneIfUnknown: ThisSystem.clock.utcOffset) }
    }

    /// Nil where there is nothing to say.
    private static func text(of value: JSON) -> String? {
        switch value {
        case .null: nil
        case .array(let items): items.isEmpty ? nil : "\(items.count) (--json lists them)"
        case .string(let text): text.isEmpty ? nil : text.singleLine
        case .bool, .integer, .number, .object: value.text
        }
    }

    private func json(of activities: [Activity], ftp: Watts?, asList: Bool = false) -> JSON {
        func json(of read: Activity, warnings: [String]) -> JSON {
            var header = read.header
            header.riddenWith = ftp.map { ChosenFTP($0, from: .given) }
            let summary = FTPHistory().score(&header, summary: read.summary)
            return header.json(summary: summary, warnings: warnings)
        }
        if activities.count == 1, !asList {
            return json(of: activities[0], warnings: warnings)
        }
        return [
            "kind": "activities", "activities": activities.map { json(of: $0, warnings: []) }, "warnings": warnings,
        ]
    }

    private func json(of capture: Capture) -> JSON {
        let readings = capture.readings.map { packet -> JSON in
            let source: JSON = ["t_ms": packet.at.milliseconds, "device": packet.device.rawValue]
            let values = Metric.allCases.compactMap { metric in
                packet.reading[metric].map { (key: metric.jsonKey, value: $0.rounded(places: 3).json) }
            }
            return source.merging(.object(values))
        }
        return ["kind": "capture", "workout": capture.plan?.workout?.name, "readings": readings, "warnings": warnings]
    }

    private func json(of health: HealthFile) -> JSON {
        func iso(_ reading: HeartRates.Reading) -> String {
            LocalTime(unixTime: reading.time, utcOffset: 0).iso
        }
        let readings = health.heartRates.readings
        let meanHeartRate = readings.lazy.map(\.bpm).mean
        let workouts = health.workouts.map { workout -> JSON in
            ["type": workout.type, "start_time": workout.start.iso, "duration_s": workout.seconds]
        }
        return [
            "kind": "health_export",
            "workouts": workouts.count,
            "heart_rate_records": health.heartRateRecordCount,
            "records": health.recordCount,
            "mean_hr_bpm": meanHeartRate?.rounded(places: 2),
            "first_hr_time": readings.first.map(iso),
            "last_hr_time": readings.last.map(iso),
            "weights": health.weights.count,
            "workout_list": workouts,
            "warnings": warnings,
        ]
    }

    private func json(of route: Route) -> JSON {
        [
            "kind": "route",
            "name": route.name,
            "distance_m": route.metres.rounded(places: 1),
            "ascent_m": route.ascent.rounded(places: 1),
            "max_grade_pct": (route.steepestGrade * 100).rounded(places: 1),
            "warnings": warnings,
        ]
    }

    private func json(of file: HGTFile) -> JSON {
        let heights = file.heights
        return [
            "kind": "heights",
            "name": file.square.name,
            "min_height_m": heights.lowerBound.rounded(),
            "max_height_m": heights.upperBound.rounded(),
            "warnings": warnings,
        ]
    }

    private func json(of city: City) -> JSON {
        let heights = city.streets.heights?.range
        let steepestPercent = city.streets.steepestGrade.map { $0 * 100 }
        let seaSquareKilometres = city.seaArea(within: city.streets.bounds) / 1e6
        return [
            "kind": "map",
            "name": city.name,
            "street_km": (city.streets.metres / 1000).rounded(places: 2),
            "junctions": city.streets.junctionCount,
            "buildings": city.buildings.count,
            "places": city.streets.places.count,
            "min_height_m": heights?.lowerBound.rounded(places: 1),
            "max_height_m": heights?.upperBound.rounded(places: 1),
            "max_grade_pct": steepestPercent?.rounded(places: 1),
            "sea_km2": seaSquareKilometres.rounded(places: 2),
            "warnings": warnings,
        ]
    }
}

extension Metric {
    fileprivate var jsonKey: String {
        switch self {
        case .power: "power_w"
        case .cadence: "cadence_rpm"
        case .speed: "speed_m_per_s"
        case .heartRate: "heart_rate_bpm"
        }
    }
}
