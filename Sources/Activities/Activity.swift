import Quantities

public enum Origin: String, Codable, Sendable {
    case live, simulated, replay
    case imported = "import"

    /// Only what a person really rode counts toward records and fitness.
    public var isReal: Bool { self == .live || self == .imported }
}

/// What is known of an activity without reading its samples.
public struct ActivityHeader: Equatable, Sendable {
    public var id: String
    public var title: String
    public var origin: Origin
    /// Unix seconds.
    public var start: Int
    public var utcOffset: Int
    /// As they stood on the day.
    public var ftp: Watts?
    public var weightKilograms: Double?
    /// Some of the power came from a speed sensor and a trainer's curve.
    public var hasEstimatedPower = false

    public init(
        id: String, title: String, origin: Origin, start: Int, utcOffset: Int, ftp: Watts?, weightKilograms: Double?
    ) {
        self.id = id
        self.title = title
        self.origin = origin
        self.start = start
        self.utcOffset = utcOffset
        self.ftp = ftp
        self.weightKilograms = weightKilograms
    }

    public var localStart: LocalTime { LocalTime(unixTime: start, utcOffset: utcOffset) }
}

public struct Activity: Equatable, Sendable {
    public var header: ActivityHeader
    public var recording: Recording

    public init(header: ActivityHeader, recording: Recording) {
        self.header = header
        self.recording = recording
    }

    public var summary: Summary { Summariser(recording, ftp: header.ftp).summary(of: 0..<recording.count) }
}
