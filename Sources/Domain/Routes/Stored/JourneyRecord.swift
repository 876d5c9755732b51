/// A rider's progress as it is stored with a ride under way.
///
/// It is stored apart from its course, so ask `Journey.fits(_:)` before riding on.
public struct JourneyRecord: Codable, Sendable {
    private enum CodingKeys: String, CodingKey {
        case version
        case metres = "distance_m"
        case speed = "speed_m_per_s"
        case seconds = "elapsed_s"
        case finishSeconds = "finish_s"
        case city
    }

    public let journey: Journey

    public init(_ journey: Journey) {
        self.journey = journey
    }

    public init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: CodingKeys.self)
        switch try values.checkedVersion(forKey: .version) {
        case .one:
            journey = try JourneyVersion1(from: decoder).journey
        case .two:
            journey = try Self.journey(in: values)
        }
    }

    public func encode(to encoder: any Encoder) throws {
        var values = encoder.container(keyedBy: CodingKeys.self)
        try values.encode(RecordVersion.current, forKey: .version)
        try values.encode(journey.metres, forKey: .metres)
        try values.encode(journey.speed, forKey: .speed)
        try values.encode(journey.seconds, forKey: .seconds)
        try values.encodeIfPresent(journey.finishSeconds, forKey: .finishSeconds)
        try values.encodeIfPresent(journey.city.map(CityRideRecord.init), forKey: .city)
    }

    private static func journey(in values: KeyedDecodingContainer<CodingKeys>) throws -> Journey {
        try Journey(
            metres: values.decode(Double.self, forKey: .metres),
            speed: values.decode(Double.self, forKey: .speed),
            seconds: values.decode(Int.self, forKey: .seconds),
            finishSeconds: values.decodeIfPresent(Double.self, forKey: .finishSeconds),
            city: values.decodeIfPresent(CityRideRecord.self, forKey: .city)?.ride
        )
    }
}
