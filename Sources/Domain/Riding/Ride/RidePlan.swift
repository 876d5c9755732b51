import Quantities
import Routes
import Workouts

/// Everything that decides how a ride goes, besides packets and commands. It opens each capture.
public struct RidePlan: Equatable, Sendable {
    /// Nil for a free ride.
    public var workout: Workout?
    /// Of the machine, which need not be the workout's.
    public var sport: Sport
    /// In that sport.
    public var ftp: Watts
    /// The rider had given none, so a replay works out no load from it.
    public var isFTPAssumed: Bool?
    public var kit: Kit
    /// Nil for a ride that goes nowhere.
    public var course: Course?
    /// The ride finishes by itself with the workout, or with the route if it has no workout.
    public var endsWithWorkout = false
    /// The ride finishes by itself after this much riding.
    public var endsAfterSeconds: Int?

    /// Pedalling does not start it: a command does.
    public var waitsForOthers = false

    public init(workout: Workout?, ftp: Watts, kit: Kit = Kit()) {
        self.workout = workout
        sport = workout?.sport ?? .cycling
        self.ftp = ftp
        self.kit = kit
    }

    /// Nil unless it is a test, by a rider who has an FTP.
    public var effortToBeat: (test: FTPTest, watts: Watts)? {
        guard let test = workout?.test, isFTPAssumed != true else { return nil }
        return (test, test.effort(giving: ftp))
    }

    /// The names of the workout and the course.
    public var title: String {
        let names = [workout?.name, course?.name].compactMap(\.self)
        return names.isEmpty ? sport.freeTitle : names.joined(separator: " · ")
    }
}
