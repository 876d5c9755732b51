import Activities
import Quantities
import Routes
import Sensors
import Workouts

/// The rider's set-up, as far as it shapes readings.
public struct Kit: Equatable, Codable, Sendable {
    public var equipment: Equipment
    public var curve: TrainerCurve?
    /// The power meter reports one leg's power as it is. Most double it themselves.
    public var doublesMeter: Bool?
    /// How much of a road's grade the trainer is given. The speed always follows the whole grade.
    public var difficultyPercent: Int?

    public static let usualDifficultyPercent = 50

    var physics: RoadPhysics { RoadPhysics(kilograms: equipment.riderKilograms + equipment.bikeKilograms) }

    public init(equipment: Equipment = Equipment(), curve: TrainerCurve? = nil) {
        self.equipment = equipment
        self.curve = curve
    }
}

/// Everything that decides how a ride goes, besides packets and commands. It opens each capture.
public struct RidePlan: Equatable, Codable, Sendable {
    /// Nil for a free ride.
    public var workout: Workout?
    public var ftp: Watts
    /// The rider had given none, so a replay works out no load from it.
    public var isFTPAssumed: Bool?
    public var kit: Kit
    public var course: Course?
    /// Or with the route, in a ride that has no workout.
    public var endsWithWorkout = false
    public var endsAfterSeconds: Int?

    public init(workout: Workout?, ftp: Watts, kit: Kit = Kit()) {
        self.workout = workout
        self.ftp = ftp
        self.kit = kit
    }

    public var title: String {
        let names = [workout?.name, course?.name].compactMap(\.self)
        return names.isEmpty ? "Free ride" : names.joined(separator: " · ")
    }
}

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

/// A ride as the journal holds it: enough to go on with it, or to make an activity of it.
public struct SavedRide: Sendable {
    public var ticket: RideTicket
    public var plan: RidePlan
    public var progress: RideProgress
    public var recording: Recording

    public init(ticket: RideTicket, plan: RidePlan, progress: RideProgress, recording: Recording) {
        self.ticket = ticket
        self.plan = plan
        self.progress = progress
        self.recording = recording
    }

    public var activity: Activity {
        var header = ActivityHeader(
            id: ticket.id, title: plan.title, origin: ticket.origin,
            start: (ticket.openedAt + (progress.beganAtMilliseconds ?? 0)) / 1000, utcOffset: ticket.utcOffset,
            ftp: ticket.ftp, weightKilograms: ticket.weightKilograms)
        (header.hasEstimatedPower, header.isVirtual) = (progress.hasEstimatedPower, plan.course != nil)
        return Activity(header: header, recording: recording)
    }
}
