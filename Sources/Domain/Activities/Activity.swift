import Physiology
import Quantities

public enum Origin: String, Codable, Sendable {
    case live, simulated, replay
    case imported = "import"

    /// Only what a person really rode counts toward records and fitness.
    public var isReal: Bool { self == .live || self == .imported }
}

/// The raw values are stored.
public enum Sport: String, Sendable { case cycling, strength, running, walking, swimming, rowing, other }

/// Totals that a file states and its samples may not hold.
public struct StatedTotals: Equatable, Sendable {
    public var metres: Double?
    public var kilocalories: Double?
    public var meanHeartRate: Double?

    public init() {}
}

/// What is known of an activity without reading its samples.
public struct ActivityHeader: Equatable, Sendable {
    public var id: String
    public var title: String
    public var origin: Origin
    public var sport = Sport.cycling
    /// Unix seconds; zero in a file whose clock was never set.
    public var start: Int
    public var utcOffset: Int
    /// False where the file has none, and `utcOffset` is this computer's.
    public var isOffsetKnown = true
    /// Ridden indoors along a route, so that its positions are not where the rider was.
    public var isVirtual = false
    public var notes = ""
    /// As the rider felt it, from 1 to 10.
    public var effort: Int?
    public var stated = StatedTotals()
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

    public var summary: Summary { summary(Summariser(recording, ftp: header.ftp)) }

    /// Only cycling with measured power has a curve, so nothing else can enter the records.
    public var figures: (summary: Summary, curve: PowerCurve) {
        let summariser = Summariser(recording, ftp: header.ftp)
        let counts =
            header.sport == .cycling && header.origin.isReal && !header.hasEstimatedPower
            && summariser.power.contains { $0 ?? 0 > 0 }
        return (summary(summariser), counts ? PowerCurve(summariser.series(of: 0..<recording.count)) : PowerCurve())
    }

    private func summary(_ summariser: Summariser) -> Summary {
        var summary = summariser.summary(of: 0..<recording.count)
        summary.metres = summary.metres ?? header.stated.metres
        summary.kilocalories = header.stated.kilocalories ?? summary.kilocalories
        summary.meanHeartRate = summary.meanHeartRate ?? header.stated.meanHeartRate
        return summary.scored(ftp: header.ftp, sport: header.sport)
    }
}
