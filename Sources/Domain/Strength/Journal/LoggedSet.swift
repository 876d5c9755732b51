import Quantities

public struct LoggedSet: Equatable, Sendable {
    public enum Side: String, Sendable { case left, right }

    public static let mostReps = 10_000
    public static let mostSeconds = 86_400

    /// Chosen by whoever logs the set, so that sending it twice adds it once.
    public var id: String
    /// On the person's own calendar. No change of time zone moves it.
    public var day: Day
    /// Seconds after that day's midnight on the clock; more than a day's worth in a workout that runs late.
    public var clock: Int?
    public var utcOffset: Int?
    /// Nil for an imported exercise that is on no ladder.
    public var exercise: Exercise?
    /// As another app called it; empty for our own.
    public var writtenName = ""
    public var reps: Int?
    public var seconds: Int?
    public var side: Side?
    public var isWarmUp = false
    /// What other apps record besides, kept as written. A unit is nil where the file gives none.
    public var details = Details()

    public struct Details: Equatable, Codable, Sendable {
        public var workout: String?
        public var workoutSeconds: Int?
        public var weight: Double?
        public var weightUnit: String?
        public var distance: Double?
        public var distanceUnit: String?
        public var effort: Double?
        public var note: String?

        public init() {}
    }

    public init(id: String, day: Day, exercise: Exercise?) {
        self.id = id
        self.day = day
        self.exercise = exercise
    }

    /// Reps, or seconds for a hold.
    public var amount: Int { (exercise?.isHold == true ? seconds : reps) ?? 0 }

    public var isTimed: Bool { exercise?.isHold ?? (reps == nil && seconds != nil) }

    public func name(in catalogue: Catalogue) -> String { exercise.map(catalogue.name) ?? writtenName }
}
