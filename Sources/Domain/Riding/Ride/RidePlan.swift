import Quantities
import Routes
import Workouts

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
