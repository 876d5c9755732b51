import Quantities

/// A workout as it is stored, in the library, with a ride, and in a capture.
///
/// The keys and names in this folder are a file format: to change one, raise the version. Every earlier version is
/// still read. With sorted keys, equal workouts give equal text.
///
/// Decoding checks the form alone. Call ``Workout/checkLimits()`` on a workout that comes from outside.
public struct WorkoutRecord: Codable, Sendable {
    private enum CodingKeys: String, CodingKey {
        case version
        case name
        case description
        case author
        case tags
        case sport
        case ftpOverrideWatts = "ftp_override_w"
        case authorFTPWatts = "author_ftp_w"
        case test = "ftp_test"
        case blocks
        case cues
    }

    private static let version = 2

    public let workout: Workout

    public init(_ workout: Workout) {
        self.workout = workout
    }

    public init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: CodingKeys.self)
        switch try values.decodeIfPresent(Int.self, forKey: .version) {
        case nil:
            workout = try WorkoutVersion1(from: decoder).workout
        case Self.version:
            workout = try Self.workout(in: values)
        case let version?:
            throw DecodingError.dataCorruptedError(
                forKey: .version,
                in: values,
                debugDescription: "This paincave cannot read a workout of version \(version). Update it."
            )
        }
    }

    public func encode(to encoder: any Encoder) throws {
        var values = encoder.container(keyedBy: CodingKeys.self)
        try values.encode(Self.version, forKey: .version)
        try values.encode(workout.name, forKey: .name)
        try values.encode(workout.description, forKey: .description)
        try values.encode(workout.author, forKey: .author)
        try values.encode(workout.tags, forKey: .tags)
        try values.encodeIfPresent(workout.sport == .cycling ? nil : workout.sport.rawValue, forKey: .sport)
        try values.encodeIfPresent(workout.ftpOverride?.value, forKey: .ftpOverrideWatts)
        try values.encodeIfPresent(workout.authorFTP?.value, forKey: .authorFTPWatts)
        try values.encodeIfPresent(workout.test.map(FTPTestRecord.init), forKey: .test)
        try values.encode(workout.blocks.map(BlockRecord.init), forKey: .blocks)
        try values.encode(workout.cues.map(CueRecord.init), forKey: .cues)
    }

    private static func workout(in values: KeyedDecodingContainer<CodingKeys>) throws -> Workout {
        func watts(_ key: CodingKeys) throws -> Watts? {
            try values.decodeIfPresent(Int32.self, forKey: key).map { Watts(Int($0)) }
        }
        var workout = try Workout(
            name: values.decode(String.self, forKey: .name),
            description: values.decode(String.self, forKey: .description),
            author: values.decode(String.self, forKey: .author),
            blocks: values.decode([BlockRecord].self, forKey: .blocks).map(\.block),
            cues: values.decode([CueRecord].self, forKey: .cues).map(\.cue)
        )
        workout.tags = try values.decode([String].self, forKey: .tags)
        workout.sport = try values.decodeIfPresent(String.self, forKey: .sport).flatMap(Sport.init) ?? .cycling
        workout.ftpOverride = try watts(.ftpOverrideWatts)
        workout.authorFTP = try watts(.authorFTPWatts)
        workout.test = try values.decodeIfPresent(FTPTestRecord.self, forKey: .test)?.test
        return workout
    }
}

private enum FTPTestRecord: String, Codable {
    case ramp
    case twentyMinutes = "twenty_minutes"

    init(_ test: FTPTest) {
        switch test {
        case .ramp: self = .ramp
        case .twentyMinutes: self = .twentyMinutes
        }
    }

    var test: FTPTest {
        switch self {
        case .ramp: .ramp
        case .twentyMinutes: .twentyMinutes
        }
    }
}

private struct CueRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case startSeconds = "start_s"
        case text
        case durationSeconds = "duration_s"
    }

    private let startSeconds: Double
    private let text: String
    private let durationSeconds: Double

    init(_ cue: Cue) {
        startSeconds = cue.at.withoutNegativeZero
        text = cue.text
        durationSeconds = cue.seconds.withoutNegativeZero
    }

    var cue: Cue {
        Cue(at: startSeconds, text, seconds: durationSeconds)
    }
}

extension Double {
    /// The two zeros are equal, but would be written differently.
    var withoutNegativeZero: Double {
        isZero ? 0 : self
    }
}
