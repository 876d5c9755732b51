import Quantities
import Riding
import Sensors
import TextFormats

extension Metric {
    public var jsonKey: String {
        switch self {
        case .power: "power_w"
        case .cadence: "cadence_rpm"
        case .speed: "speed_m_per_s"
        case .heartRate: "heart_rate_bpm"
        }
    }
}

extension Capture: JSONConvertible {
    public var json: JSON {
        let lines = readings.map { at, device, reading in
            let values = Metric.allCases.compactMap { metric in
                reading[metric].map { (metric.jsonKey, $0.rounded(places: 3).json) }
            }
            return JSON.object([("t_ms", at.milliseconds.json), ("device", device.rawValue.json)] + values)
        }
        return ["kind": "capture", "workout": plan?.workout?.name, "readings": lines, "warnings": warnings]
    }
}
