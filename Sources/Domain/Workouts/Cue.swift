/// Words that are shown to the rider during a workout.
public struct Cue: Hashable, Sendable {
    /// How long a cue shows where its author does not say.
    public static let defaultSeconds = 10.0

    /// Seconds from the start of the workout.
    public var at: Double
    public var text: String
    /// How long it shows.
    public var seconds: Double

    public init(at: Double, _ text: String, seconds: Double = Cue.defaultSeconds) {
        self.at = at
        self.text = text
        self.seconds = seconds
    }
}

extension [Cue] {
    var sortedByTime: [Cue] {
        sorted { $0.at < $1.at }
    }
}
