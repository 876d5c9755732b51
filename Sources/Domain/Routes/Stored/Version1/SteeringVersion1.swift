import Quantities

/// Reads `{"left":{}}`, `{"right":{}}`, `{"exit":{"_0":7}}` and `{"autopilot":{"_0":true}}`.
struct SteeringVersion1: Decodable {
    private enum CodingKeys: String, CodingKey {
        case left
        case right
        case exit
        case autopilot
    }

    let steering: CityRide.Steering

    init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: CodingKeys.self)
        switch values.allKeys.first {
        case .left:
            steering = .left
        case .right:
            steering = .right
        case .exit:
            steering = try .exit(values.decode(PayloadVersion1<Int>.self, forKey: .exit).value)
        case .autopilot:
            steering = try .autopilot(values.decode(PayloadVersion1<Bool>.self, forKey: .autopilot).value)
        case nil:
            throw Problem("It steers in a way that paincave does not know.")
        }
    }
}
