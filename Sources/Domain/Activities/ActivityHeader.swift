import Quantities

/// Where an activity came from. The raw values are stored.
public enum Origin: String, Sendable {
    case live
    case simulated
    case replay
    case imported = "import"

    /// Only what a person really rode counts toward records and fitness.
    public var isReal: Bool { self == .live || self == .imported }
}

/// Totals that a file states and its samples may not hold.
public struct StatedTotals: Equatable, Sendable {
    public var metres: Double?
    public var kilocalories: Double?
    public var meanHeartRate: Double?
    /// The FTP that the device was set to.
    public var ftp: Watts?
    /// Of a Concept2 machine.
    public var dragFactor: Int?

    // Only Concept2's Logbook states these.
    /// From the mean pace.
    public var meanPower: Double?
    public var meanCadence: Double?

    // Where a piece had rests, or is the Logbook's, these and `metres` are of its work alone.
    /// With its tenths.
    public var workSeconds: Double?
    /// Nil for a piece with no rests.
    public var restMetres: Double?

    public init() {}
}

/// What is known of an activity without reading its samples.
public struct ActivityHeader: Equatable, Sendable {
    public var id: ActivityID
    public var title: String
    public var origin: Origin
    public var sport = Sport.cycling
    /// Unix seconds; zero in a file whose clock was never set.
    public var start: Int
    /// Seconds ahead of UTC, where it took place.
    public var utcOffset: Int
    /// False where the file has none, and `utcOffset` is this computer's.
    public var isOffsetKnown = true
    /// Ridden indoors along a route, so that its positions are not where the rider was.
    public var isVirtual = false
    public var notes = ""
    /// As the rider felt it, from 1 to 10.
    public var effort: Int?
    public var stated = StatedTotals()
    /// The one that its load is worked out with.
    public var ftp: Watts?
    public var ftpSource: FTPSource?
    /// What the targets of a ride made here were worked out from.
    public var riddenWith: ChosenFTP?
    /// As it stood on the day.
    public var weightKilograms: Double?
    /// Some of the power came from a speed sensor and a trainer's curve.
    public var hasEstimatedPower = false

    public init(
        id: ActivityID,
        title: String,
        origin: Origin,
        start: Int,
        utcOffset: Int,
        ftp: Watts?,
        weightKilograms: Double?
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

    /// For an activity that nobody has named.
    public var usualTitle: String {
        switch sport {
        case .cycling: isVirtual ? "Virtual ride" : "Ride"
        case .strength: "Strength"
        case .running: "Run"
        case .walking: "Walk"
        case .swimming: "Swim"
        case .rowing: "Row"
        case .skiing: "Ski"
        case .other: "Activity"
        }
    }

    /// The FTPs that it came with were for the other sport, and go. So does a title that only named that.
    mutating func changeSport(to new: Sport) {
        guard new != sport else { return }
        let isUnnamed = hasUsualTitle || title == sport.freeTitle
        sport = new
        title = isUnnamed ? usualTitle : title
        riddenWith = nil
        stated.ftp = nil
    }

    /// As a reader begins it: without id, title or anything about the rider.
    static func imported(start: Int, utcOffset: Int) -> ActivityHeader {
        ActivityHeader(
            id: "",
            title: "",
            origin: .imported,
            start: start,
            utcOffset: utcOffset,
            ftp: nil,
            weightKilograms: nil
        )
    }
}

extension Sport {
    /// For a session with no workout.
    public var freeTitle: String {
        switch self {
        case .rowing: "Free row"
        case .skiing: "Free ski"
        default: "Free ride"
        }
    }
}
