import Routes

/// A command as release 1 wrote it: an object with one key, such as `{"scale":{"byPercent":1}}`.
struct RideCommandVersion1: Decodable {
    private enum Name: String, CodingKey {
        case pause
        case resume
        case standBy
        case skip
        case back
        case undo
        case extend
        case scale
        case mode
        case adjust
        case steer
        case prefer
        case finish
    }

    private enum Argument: String, CodingKey {
        case unlabelled = "_0"
        case step
        case byPercent
        case by
        case source
    }

    let command: RideCommand

    init(from decoder: any Decoder) throws {
        let names = try decoder.container(keyedBy: Name.self)
        guard let name = names.allKeys.first, names.allKeys.count == 1 else {
            let context = DecodingError.Context(codingPath: decoder.codingPath, debugDescription: "Not one command.")
            throw DecodingError.dataCorrupted(context)
        }
        let arguments = try names.nestedContainer(keyedBy: Argument.self, forKey: name)
        command = try Self.command(named: name, with: arguments)
    }

    private static func command(named name: Name, with values: KeyedDecodingContainer<Argument>) throws -> RideCommand {
        switch name {
        case .pause: .pause
        case .resume: .resume
        case .standBy: .standBy
        case .skip: .skip
        case .back: .back
        case .undo: .undo
        case .extend: try .extend(step: values.decodeIfPresent(Int.self, forKey: .step))
        case .scale: try .scale(byPercent: values.decode(Int.self, forKey: .byPercent))
        case .mode: try .mode(values.decode(TrainerModeRecord.self, forKey: .unlabelled).mode)
        case .adjust: try .adjust(by: values.decode(Int.self, forKey: .by))
        case .steer: try .steer(values.decode(SteeringRecord.self, forKey: .unlabelled).steering)
        case .prefer:
            try .prefer(
                values.decode(MetricRecord.self, forKey: .unlabelled).metric,
                source: values.decodeIfPresent(SourceVersion1.self, forKey: .source)?.source
            )
        case .finish: .finish
        }
    }
}
