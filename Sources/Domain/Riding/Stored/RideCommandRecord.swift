import Routes
import Sensors

/// A command as a capture holds it, such as `{"type":"scale","by_pct":1}`.
///
/// Its shape tells its version, and the capture's header does not: the journal keeps a ride's lines as they were
/// written, and puts a header of the present version before them.
struct RideCommandRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case type
        case step
        case byPercent = "by_pct"
        case mode
        case byNotches = "by_notches"
        case steering
        case metric
        case source
    }

    private enum Kind: String, Codable {
        case pause
        case resume
        case standBy = "stand_by"
        case skip
        case back
        case lap
        case undo
        case extend
        case scale
        case mode
        case adjust
        case steer
        case turnRound = "turn_round"
        case goAgain = "go_again"
        case prefer
        case finish
    }

    let command: RideCommand

    init(_ command: RideCommand) {
        self.command = command
    }

    init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: CodingKeys.self)
        if let kind = try values.decodeIfPresent(Kind.self, forKey: .type) {
            command = try Self.command(of: kind, in: values)
        } else {
            command = try RideCommandVersion1(from: decoder).command
        }
    }

    func encode(to encoder: any Encoder) throws {
        var values = encoder.container(keyedBy: CodingKeys.self)
        try values.encode(kind, forKey: .type)
        switch command {
        case .pause, .resume, .standBy, .skip, .back, .lap, .undo, .atFinishLine, .finish:
            break
        case .extend(let step):
            try values.encodeIfPresent(step, forKey: .step)
        case .scale(let percent):
            try values.encode(percent, forKey: .byPercent)
        case .mode(let mode):
            try values.encode(TrainerModeRecord(mode), forKey: .mode)
        case .adjust(let notches):
            try values.encode(notches, forKey: .byNotches)
        case .steer(let steering):
            try values.encode(SteeringRecord(steering), forKey: .steering)
        case .prefer(let metric, let source):
            try values.encode(MetricRecord(metric), forKey: .metric)
            try values.encodeIfPresent(source.map { SourceRecord($0) }, forKey: .source)
        }
    }

    private var kind: Kind {
        switch command {
        case .pause: .pause
        case .resume: .resume
        case .standBy: .standBy
        case .skip: .skip
        case .back: .back
        case .lap: .lap
        case .undo: .undo
        case .extend: .extend
        case .scale: .scale
        case .mode: .mode
        case .adjust: .adjust
        case .steer: .steer
        case .atFinishLine(.turnRound): .turnRound
        case .atFinishLine(.goAgain): .goAgain
        case .prefer: .prefer
        case .finish: .finish
        }
    }

    private static func command(of kind: Kind, in values: KeyedDecodingContainer<CodingKeys>) throws -> RideCommand {
        switch kind {
        case .pause: .pause
        case .resume: .resume
        case .standBy: .standBy
        case .skip: .skip
        case .back: .back
        case .lap: .lap
        case .undo: .undo
        case .extend: try .extend(step: values.decodeIfPresent(Int.self, forKey: .step))
        case .scale: try .scale(byPercent: values.decode(Int.self, forKey: .byPercent))
        case .mode: try .mode(values.decode(TrainerModeRecord.self, forKey: .mode).mode)
        case .adjust: try .adjust(by: values.decode(Int.self, forKey: .byNotches))
        case .steer: try .steer(values.decode(SteeringRecord.self, forKey: .steering).steering)
        case .turnRound: .atFinishLine(.turnRound)
        case .goAgain: .atFinishLine(.goAgain)
        case .prefer:
            try .prefer(
                values.decode(MetricRecord.self, forKey: .metric).metric,
                source: values.decodeIfPresent(SourceRecord.self, forKey: .source)?.source
            )
        case .finish: .finish
        }
    }
}

/// The same in every version.
enum MetricRecord: String, Codable {
    case power
    case cadence
    case speed
    case heartRate = "heart_rate"

    init(_ metric: Metric) {
        switch metric {
        case .power: self = .power
        case .cadence: self = .cadence
        case .speed: self = .speed
        case .heartRate: self = .heartRate
        }
    }

    var metric: Metric {
        switch self {
        case .power: .power
        case .cadence: .cadence
        case .speed: .speed
        case .heartRate: .heartRate
        }
    }
}
