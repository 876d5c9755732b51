import Quantities
import Strength

/// What a person enters for a set.
public struct SetEntry: Sendable {
    /// Reps, or seconds for a timed set.
    let amount: Int
    let side: LoggedSet.Side?
    let isWarmUp: Bool
    /// Nil leaves it as it is.
    public var weight: AddedWeight?
    /// Nil leaves it as it is, and an empty one removes it.
    public var note: String?

    public init(amount: Int, side: LoggedSet.Side? = nil, isWarmUp: Bool = false) {
        self.amount = amount
        self.side = side
        self.isWarmUp = isWarmUp
    }

    func apply(to set: inout LoggedSet) throws(Problem) {
        let limits = LoggedSet.amountLimits(isTimed: set.isTimed)
        guard limits.contains(amount) else {
            throw Problem("A set has \(limits.lowerBound) to \(limits.upperBound) reps or seconds.")
        }
        set.enter(amount: amount, side: side, isWarmUp: isWarmUp)
        if let weight {
            set.enter(weight: weight)
        }
        if let note {
            guard note.count <= LoggedSet.mostNoteCharacters else {
                throw Problem("A note has at most \(LoggedSet.mostNoteCharacters) characters.")
            }
            set.details.note = note.isEmpty ? nil : note
        }
    }
}

public struct LogSet: Sendable {
    public enum Timing: Sendable {
        /// It is being entered at this moment.
        case now(LocalTime)
        /// A phone noted it at that moment, and may have kept it for a while.
        case queued(LocalTime)
    }

    let exercise: Exercise
    let entry: SetEntry
    let timing: Timing
    /// Chosen by the sender, so that sending it twice logs it once.
    public var id = SetID.random()
    /// Another day than that of its time.
    public var day: Day?

    public init(_ exercise: Exercise, _ entry: SetEntry, timing: Timing) {
        self.exercise = exercise
        self.entry = entry
        self.timing = timing
    }

    func makeSet() throws(Problem) -> LoggedSet {
        var set: LoggedSet
        switch timing {
        case .now(let time):
            try day?.checkHasCome(today: time.day)
            set = LoggedSet(id: id, day: day ?? time.day, exercise: exercise)
            set.stamp(with: time, mayRunPastMidnight: false)
        case .queued(let time):
            // It is never refused for its day: the hub's clock may be the wrong one.
            set = LoggedSet(id: id, day: day ?? time.day, exercise: exercise)
            set.stamp(with: time, mayRunPastMidnight: true)
        }
        try entry.apply(to: &set)
        return set
    }
}

public struct EditSet: Sendable {
    let id: SetID
    let entry: SetEntry
    /// Nil leaves it on its day.
    let newDay: Day?
    let today: Day

    public init(_ id: SetID, _ entry: SetEntry, newDay: Day?, today: Day) {
        self.id = id
        self.entry = entry
        self.newDay = newDay
        self.today = today
    }
}
