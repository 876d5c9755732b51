/// A rider's steering as a capture holds it. The capture has the version.
public struct SteeringRecord: Codable, Sendable {
    private enum CodingKeys: String, CodingKey {
        case kind
        case leg
        case isOn = "is_on"
    }

    private enum Kind: String, Codable {
        case left
        case right
        case exit
        case autopilot
    }

    public let steering: CityRide.Steering

    public init(_ steering: CityRide.Steering) {
        self.steering = steering
    }

    public init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: CodingKeys.self)
        switch try values.decodeIfPresent(Kind.self, forKey: .kind) {
        case .left:
            steering = .left
        case .right:
            steering = .right
        case .exit:
            steering = try .exit(values.decode(Int.self, forKey: .leg))
        case .autopilot:
            steering = try .autopilot(values.decode(Bool.self, forKey: .isOn))
        case nil:
            steering = try SteeringVersion1(from: decoder).steering
        }
    }

    public func encode(to encoder: any Encoder) throws {
        var values = encoder.container(keyedBy: CodingKeys.self)
        switch steering {
        case .left:
            try values.encode(Kind.left, forKey: .kind)
        case .right:
            try values.encode(Kind.right, forKey: .kind)
        case .exit(let leg):
            try values.encode(Kind.exit, forKey: .kind)
            try values.encode(leg, forKey: .leg)
        case .autopilot(let isOn):
            try values.encode(Kind.autopilot, forKey: .kind)
            try values.encode(isOn, forKey: .isOn)
        }
    }
}
