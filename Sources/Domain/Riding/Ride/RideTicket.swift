import Activities
import Quantities

/// Whose ride it is, and when. None of it goes into a capture.
public struct RideTicket: Equatable, Codable, Sendable {
    public let id: String
    public let personID: Int
    public let origin: Origin
    /// The library entry, so that the ride can be offered again.
    public let workoutID: String?
    public var courseID: String?
    /// Unix milliseconds at the moment the ride was set up.
    public let openedAt: Int
    public let utcOffset: Int
    /// Nil where the rider has given none, and the plan's is only a guess.
    public let ftp: Watts?
    public let weightKilograms: Double?

    public init(
        id: String, personID: Int, origin: Origin, workoutID: String?, openedAt: Int, utcOffset: Int, ftp: Watts?,
        weightKilograms: Double?
    ) {
        self.id = id
        self.personID = personID
        self.origin = origin
        self.workoutID = workoutID
        self.openedAt = openedAt
        self.utcOffset = utcOffset
        self.ftp = ftp
        self.weightKilograms = weightKilograms
    }
}
