import Quantities
import Strength

/// One routine of a strength plan, as stored.
struct RoutineRecord: Codable {
    struct Slot: Codable {
        private enum CodingKeys: String, CodingKey {
            case ladder, exercise, goal
            case restSeconds = "rest_s"
            case isPairedWithNext = "paired"
        }

        /// It has either a ladder or an exercise.
        var ladder: String?
        var exercise: String?
        var goal: GoalRecord?
        var restSeconds: Int?
        var isPairedWithNext = false
    }

    private enum CodingKeys: String, CodingKey {
        case id, name, weekdays, slots
        case lastDone = "last_done"
        case doneBefore = "done_before"
    }

    let id: String
    let name: String
    /// Monday is 0.
    let weekdays: [Int]
    let slots: [Slot]
    /// Counted from 1 January 1970.
    var lastDone: Int?
    var doneBefore: Int?

    func routine() throws -> Routine {
        let days = weekdays.compactMap(Weekday.init(rawValue:))
        guard days.count == weekdays.count else { throw UnknownValue() }
        var routine = try Routine(
            id: RoutineID(rawValue: id), name: name, weekdays: days, slots: slots.map { try $0.slot() })
        routine.lastDone = lastDone.map(Day.init(number:))
        routine.doneBefore = doneBefore.map(Day.init(number:))
        return routine
    }
}

extension RoutineRecord {
    init(_ routine: Routine) {
        self.init(
            id: routine.id.rawValue,
            name: routine.name,
            weekdays: routine.weekdays.map(\.rawValue),
            slots: routine.slots.map(Slot.init),
            lastDone: routine.lastDone?.number,
            doneBefore: routine.doneBefore?.number
        )
    }
}

extension RoutineRecord.Slot {
    init(_ slot: Routine.Slot) {
        switch slot.subject {
        case .ladder(let ladder): self.ladder = ladder.rawValue
        case .exercise(let id): exercise = id.rawValue
        }
        goal = slot.goal.map(GoalRecord.init)
        restSeconds = slot.restSeconds
        isPairedWithNext = slot.isPairedWithNext
    }

    func slot() throws -> Routine.Slot {
        try Routine.Slot(subject(), goal: goal?.goal(), restSeconds: restSeconds, isPairedWithNext: isPairedWithNext)
    }

    private func subject() throws -> Routine.Subject {
        if let exercise {
            return .exercise(ExerciseID(rawValue: exercise))
        }
        guard let known = ladder.flatMap(Ladder.init(rawValue:)) else { throw UnknownValue() }
        return .ladder(known)
    }
}

/// `{"sets": 3, "least": 8, "most": 12, "kg": 10}`.
struct GoalRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case sets, least, most
        case kilograms = "kg"
    }

    private let sets: Int
    private let least: Int
    private let most: Int
    private let kilograms: Double?

    init(_ goal: Goal) {
        sets = goal.sets
        least = goal.amounts.lowerBound
        most = goal.amounts.upperBound
        kilograms = goal.kilograms
    }

    func goal() throws -> Goal {
        let limits = LoggedSet.amountLimits(isTimed: true)
        guard Goal.setLimits.contains(sets), limits.contains(least), least <= most else { throw UnknownValue() }
        return Goal(sets: sets, amounts: least...most, kilograms: kilograms)
    }
}
