import Activities
import Quantities

/// Whose ride it is, and when. None of it goes into a capture.
public struct RideTicket: Equatable, Sendable {
    /// The person whose history the ride goes into.
    public struct Rider: Equatable, Sendable {
        public let uid: PersonUID
        /// So that the ride still finds a home if the history has lost that person.
        public let name: String

        public init(uid: PersonUID, name: String) {
            self.uid = uid
            self.name = name
        }
    }

    /// The activity will have the same.
    public let id: ActivityID
    public let rider: Rider
    public let origin: Origin
    /// When the ride was set up.
    public var openedAtUnixMilliseconds: Int
    /// The same moment, by a clock that cannot be stepped. Nil where there is none.
    public var openedAtUptime: Uptime?
    public var utcOffset: Int
    /// The library entry, so that the ride can be offered again.
    public var workoutID: WorkoutID?
    public var courseID: CourseID?
    /// Nil where the rider has given none, and the plan's is only a guess.
    public var ftp: Watts?
    public var ftpSource = FTPSource.ridden
    public var weightKilograms: Double?
    public var claim = Claim()
    /// For how long a watch took the ride's power.
    public var secondsOnWatch = 0

    public init(id: ActivityID, rider: Rider, origin: Origin, openedAtUnixMilliseconds: Int, utcOffset: Int) {
        self.id = id
        self.rider = rider
        self.origin = origin
        self.openedAtUnixMilliseconds = openedAtUnixMilliseconds
        self.utcOffset = utcOffset
    }

    public mutating func setFTP(_ chosen: ChosenFTP?) {
        ftp = chosen?.watts
        ftpSource = chosen?.source ?? .ridden
    }

    /// Whether a watch heard enough of a ride that long to have a workout of its own for it.
    public func wasOnWatch(secondsRidden: Int) -> Bool {
        secondsOnWatch > 0 && secondsOnWatch * 2 >= secondsRidden
    }

    public var openedAt: LocalTime { LocalTime(unixTime: openedAtUnixMilliseconds / 1000, utcOffset: utcOffset) }

    /// The header of the ride's activity, if its first second came that long after it was set up.
    public func header(title: String, beganAfterMilliseconds delay: Int) -> ActivityHeader {
        var header = ActivityHeader(
            id: id,
            title: title,
            origin: origin,
            start: (openedAtUnixMilliseconds + delay) / 1000,
            utcOffset: utcOffset,
            ftp: ftp,
            weightKilograms: weightKilograms
        )
        header.riddenWith = ftp.map { ChosenFTP($0, from: ftpSource) }
        return header
    }
}
