import Quantities

/// One set, logged here or imported from another app.
public struct LoggedSet: Equatable, Sendable {
    /// The arm or leg that worked. The raw values are stored.
    public enum Side: String, Sendable {
        case left
        case right
    }

    /// What other apps record besides, kept as written. A unit is nil where the file gives none.
    public struct Details: Equatable, Sendable {
        /// The workout's name.
        public var workout: String?
        public var workoutSeconds: Int?
        public var weight: Double?
        public var weightUnit: String?
        public var distance: Double?
        public var distanceUnit: String?
        /// The rating of perceived exertion (RPE).
        public var effort: Double?
        public var note: String?

        public init() {}
    }

    public static let mostReps = 10_000
    public static let mostSeconds = secondsPerDay
    /// A longer id is cut to this many characters.
    public static let mostIDCharacters = 80

    /// A workout that runs late may reach into the next day, and no further.
    static let latestClock = 2 * secondsPerDay

    /// Chosen by whoever logs the set, so that sending it twice adds it once.
    public var id: SetID
    /// On the person's own calendar. No change of time zone moves it.
    public var day: Day
    /// Seconds after that day's midnight on the clock; more than a day's worth in a workout that runs late.
    public var clock: Int?
    /// Seconds by which that clock was ahead of UTC. Other apps do not say.
    public var utcOffset: Int?
    /// Nil for an imported exercise that is on no ladder.
    public var step: LadderStep?
    /// As another app called it; empty for our own.
    public var writtenName = ""
    public var reps: Int?
    public var seconds: Int?
    /// Nil for both sides.
    public var side: Side?
    public var isWarmUp = false
    public var details = Details()

    public init(id: SetID, day: Day, step: LadderStep?) {
        self.id = id
        self.day = day
        self.step = step
    }

    /// Reps, or seconds for a hold.
    public var amount: Int {
        if let step, step.isHold {
            return seconds ?? 0
        }
        return reps ?? 0
    }

    /// A hold, or an exercise on no ladder that has a time and no reps.
    public var isTimed: Bool {
        if let step {
            return step.isHold
        }
        return reps == nil && seconds != nil
    }

    /// What a person may enter for a set: seconds if it is timed, and otherwise reps.
    public static func amountLimits(isTimed: Bool) -> ClosedRange<Int> {
        isTimed ? 1...mostSeconds : 1...mostReps
    }

    /// More is probably a slip, and worth a question.
    public static func mostLikelyAmount(isTimed: Bool) -> Int {
        isTimed ? Tempo.longestHoldSeconds : 150
    }

    var hasAddedWeight: Bool { (details.weight ?? 0) > 0 && reps != nil }

    /// The catalogue's name, or the other app's for an exercise that is on no ladder.
    public func name(in catalogue: Catalogue) -> String {
        guard let step else { return writtenName }
        return catalogue.name(step)
    }

    /// Takes what a person entered, with an `amount` within `amountLimits`. Only a one-sided exercise keeps a side.
    public mutating func enter(amount: Int, side: Side?, isWarmUp: Bool) {
        if isTimed {
            seconds = amount
        } else {
            reps = amount
        }
        self.side = step?.isPerSide == true ? side : nil
        self.isWarmUp = isWarmUp
    }

    /// Notes when the set was done. With a time from another day, as when backdating, it gets no clock.
    public mutating func stamp(with time: LocalTime, mayRunPastMidnight: Bool) {
        let sinceMidnight = time.unixTime + time.utcOffset - day.number * secondsPerDay
        let limit = mayRunPastMidnight ? Self.latestClock : secondsPerDay
        guard (0..<limit).contains(sinceMidnight) else { return }
        clock = sinceMidnight
        utcOffset = time.utcOffset
    }

    func isWorkSet(of step: LadderStep) -> Bool {
        self.step == step && !isWarmUp
    }
}
