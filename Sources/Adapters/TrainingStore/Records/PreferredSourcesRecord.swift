import Riding
import Sensors

/// The column `person.preferred_sources`.
struct PreferredSourcesRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case version, power, cadence, speed
        case heartRate = "heart_rate"
    }

    var version = RecordVersion()
    let power: SourceRecord?
    let cadence: SourceRecord?
    let speed: SourceRecord?
    let heartRate: SourceRecord?

    var sources: [Metric: SourceID] {
        var sources: [Metric: SourceID] = [:]
        sources[.power] = power?.source
        sources[.cadence] = cadence?.source
        sources[.speed] = speed?.source
        sources[.heartRate] = heartRate?.source
        return sources
    }
}

extension PreferredSourcesRecord {
    init(_ sources: [Metric: SourceID]) {
        self.init(
            power: sources[.power].map(SourceRecord.init),
            cadence: sources[.cadence].map(SourceRecord.init),
            speed: sources[.speed].map(SourceRecord.init),
            heartRate: sources[.heartRate].map(SourceRecord.init)
        )
    }
}
