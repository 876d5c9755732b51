import Quantities

/// One set, logged here or imported from another app.
public struct LoggedSet: Equatable, Sendable {
    /// The arm or leg that worked. The raw values are stored.
    public enum Side: String, Sendable {
        case left
        case right
    }

    /// What is recorded besides, kept as written. A unit is nil where the file gives none.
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
    public static let utcOffsets = -secondsPerDay...secondsPerDay
    public static let mostNoteCharacters = 1000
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
    public var exercise: Exercise
    /// As another app called it; empty for our own.
    public var writtenName = ""
    public var reps: Int?
    public var seconds: Int?
    /// Nil for both sides.
    public var side: Side?
    public var isWarmUp = false
    public var details = Details()

    public init(id: SetID, day: Day, exercise: Exercise) {
        self.id = id
        self.day = day
        self.exercise = exercise
    }

    /// Nil unless its exercise is on a ladder.
    public var step: LadderStep? { exercise.step }

    /// In its exercise's measure, which is reps or seconds. An imported set may lack that, and then has 0.
    public var amount: Int {
        (exercise.isTimed ? seconds : reps) ?? 0
    }

    /// As its exercise is, unless an imported set has only the other measure.
    public var isTimed: Bool {
        switch (reps, seconds) {
        case (nil, .some): true
        case (.some, nil): false
        case (nil, nil), (.some, .some): exercise.isTimed
        }
    }

    /// It counts toward targets and records.
    public var isWorkSet: Bool { !isWarmUp && amount > 0 }

    /// The added weight, or the help as a negative one.
    public var kilograms: Double {
        guard let weight = details.weight else { return 0 }
        return AddedWeight(weight, writtenUnit: details.weightUnit).kilograms
    }

    public var lacksWeightUnit: Bool { details.weight != nil && details.weightUnit == nil }

    /// What a person may enter for a set: seconds if it is timed, and otherwise reps.
    public static func amountLimits(isTimed: Bool) -> ClosedRange<Int> {
        isTimed ? 1...mostSeconds : 1...mostReps
    }

    /// More is probably a slip, and worth a question.
    public static func amountToDoubtAbove(isTimed: Bool) -> Int {
        isTimed ? Tempo.longestHoldSeconds : 150
    }

    /// Takes what a person entered, with an `amount` within `amountLimits`. Only a one-sided exercise keeps a side.
    public mutating func enter(amount: Int, side: Side?, isWarmUp: Bool) {
        if isTimed {
            seconds = amount
        } else {
            reps = amount
        }
        self.side = exercise.isPerSide ? side : nil
        self.isWarmUp = isWarmUp
    }

    /// A weight that is entered as it was shown stays as it was written.
    public mutating func enter(weight: AddedWeight) {
        guard weight != AddedWeight(kilograms: kilograms, shownIn: weight.units) else { return }
        let hasWeight = weight.value != 0
        details.weight = hasWeight ? weight.value : nil
        details.weightUnit = hasWeight ? weight.units.weightUnit : nil
    }

    /// Strong's files may name no unit. Fixing it now keeps the weight right if the person changes units later.
    mutating func assumeUnit(of units: UnitSystem) {
        if lacksWeightUnit {
            details.weightUnit = units.weightUnit
        }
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
        self.step == step && isWorkSet
    }
}
