/// A rider's progress as it is stored with a ride under way.
///
/// It is stored apart from its course, so ask `Journey.fits(_:)` before riding on.
public struct JourneyRecord: Codable, Sendable {
    private enum CodingKeys: String, CodingKey {
        case version
        case metres = "distance_m"
        case speed = "speed_m_per_s"
        case seconds = "elapsed_s"
        case city
        case lap
        case earlierLaps = "earlier_laps"
        case leaderMetres = "leader_m"
        case leaderSpeed = "leader_m_per_s"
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
        try values.encodeIfPresent(journey.lap == Lap() ? nil : LapRecord(journey.lap), forKey: .lap)
        let earlierLaps = journey.earlierLaps.map(LapRecord.init)
        try values.encodeIfPresent(earlierLaps.isEmpty ? nil : earlierLaps, forKey: .earlierLaps)
        try values.encodeIfPresent(journey.leader?.metres, forKey: .leaderMetres)
        try values.encodeIfPresent(journey.leader?.speed, forKey: .leaderSpeed)
        try values.encodeIfPresent(journey.city.map(CityRideRecord.init), forKey: .city)
    }

    private static func journey(in values: KeyedDecodingContainer<CodingKeys>) throws -> Journey {
        let headway = try Headway(
            metres: values.decode(Double.self, forKey: .metres),
            speed: values.decode(Double.self, forKey: .speed)
        )
        let leader = try values.decodeIfPresent(Double.self, forKey: .leaderMetres).map { metres in
            try Headway(metres: metres, speed: values.decode(Double.self, forKey: .leaderSpeed))
        }
        return try Journey(
            headway: headway,
            seconds: values.decode(Int.self, forKey: .seconds),
            city: values.decodeIfPresent(CityRideRecord.self, forKey: .city)?.ride,
            lap: values.decodeIfPresent(LapRecord.self, forKey: .lap)?.lap ?? Lap(),
            earlierLaps: values.decodeIfPresent([LapRecord].self, forKey: .earlierLaps)?.map(\.lap) ?? [],
            leader: leader
        )
    }
}

private struct LapRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case startMetres = "start_m"
        case startSeconds = "start_s"
        case finishSeconds = "finish_s"
        case isAtFinish = "is_at_finish"
        case footReachedAt = "foot_at_s"
        case summits
    }

    private let startMetres: Double
    private let startSeconds: UInt32
    private let finishSeconds: Double?
    private let isAtFinish: Bool
    private let footReachedAt: Double?
    private let summits: [SummitRecord]?

    init(_ lap: Lap) {
        startMetres = lap.startMetres
        startSeconds = UInt32(clamping: lap.startSeconds)
        finishSeconds = lap.finishSeconds
        isAtFinish = lap.isAtFinish
        footReachedAt = lap.footReachedAt
        summits = lap.summits.isEmpty ? nil : lap.summits.map(SummitRecord.init)
    }

    var lap: Lap {
        Lap(
            startMetres: startMetres,
            startSeconds: Int(startSeconds),
            finishSeconds: finishSeconds,
            isAtFinish: isAtFinish,
            footReachedAt: footReachedAt,
            summits: summits?.map(\.summit) ?? []
        )
    }
}

private struct SummitRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case index = "climb"
        case seconds = "time_s"
        case reachedAt = "at_s"
    }

    private let index: Int
    private let seconds: Double
    private let reachedAt: Double

    init(_ summit: Lap.Summit) {
        index = summit.index
        seconds = summit.seconds
        reachedAt = summit.reachedAt
    }

    var summit: Lap.Summit { Lap.Summit(index: index, seconds: seconds, reachedAt: reachedAt) }
}
