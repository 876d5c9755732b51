import Sensors

/// A trainer's curve as it is stored, in a person's settings and in a ride's plan. Every version so far is read.
public struct TrainerCurveRecord: Codable, Sendable {
    private enum CodingKeys: String, CodingKey {
        case version
        case name
        case linear = "w_per_kmh"
        case square = "w_per_kmh_squared"
        case cube = "w_per_kmh_cubed"
    }

    public let curve: TrainerCurve

    public init(_ curve: TrainerCurve) {
        self.curve = curve
    }

    public init(from decoder: any Decoder) throws {
        switch try RecordVersion(ofRecordIn: decoder) {
        case .one:
            curve = try TrainerCurveVersion1(from: decoder).curve
        case .two:
            let values = try decoder.container(keyedBy: CodingKeys.self)
            curve = try TrainerCurve(
                name: values.decode(String.self, forKey: .name),
                linear: values.decode(Double.self, forKey: .linear),
                square: values.decode(Double.self, forKey: .square),
                cube: values.decode(Double.self, forKey: .cube)
            )
        }
    }

    public func encode(to encoder: any Encoder) throws {
        var values = encoder.container(keyedBy: CodingKeys.self)
        try values.encode(RecordVersion.current, forKey: .version)
        try values.encode(curve.name, forKey: .name)
        try values.encode(curve.linear, forKey: .linear)
        try values.encode(curve.square, forKey: .square)
        try values.encode(curve.cube, forKey: .cube)
    }
}
