import Quantities

extension StrengthPlan {
    public static let mostRoutines = 50

    /// Turns are counted over no more days than this, so that a far-off month of the calendar is quick.
    private static let mostDaysAhead = 400

    public func routine(_ id: RoutineID) -> Routine? {
        routines.first { $0.id == id }
    }

    /// By their first day in that week. Those with no day come last.
    public func routines(inWeekFrom weekStart: Weekday) -> [Routine] {
        func position(of routine: Routine) -> Int {
            weekStart.week.firstIndex(where: routine.weekdays.contains) ?? daysPerWeek
        }
        return routines.sorted { position(of: $0) < position(of: $1) }
    }

    public mutating func add(_ routine: Routine) throws(Problem) {
        guard routines.count < Self.mostRoutines else {
            throw Problem("There are \(Self.mostRoutines) routines already. Delete one first.")
        }
        routines.append(routine)
    }

    /// A workout that is entered late takes no turn from a later one.
    public mutating func noteDone(_ ids: [RoutineID], on day: Day) {
        for index in routines.indices where ids.contains(routines[index].id) {
            if let lastDone = routines[index].lastDone, lastDone >= day { continue }
            routines[index].doneBefore = routines[index].lastDone
            routines[index].lastDone = day
        }
    }

    /// For a day that has no sets any more.
    public mutating func takeBackTurns(on day: Day) {
        for index in routines.indices where routines[index].lastDone == day {
            routines[index].lastDone = routines[index].doneBefore.take()
        }
    }

    // MARK: Whose turn it is

    /// Of that weekday's routines, the one done on that day, or else the one done longest ago. Nil on a rest day.
    public func routine(dueOn day: Day) -> Routine? {
        let sharing = routines.filter { $0.weekdays.contains(day.weekday) && !$0.slots.isEmpty }
        let done = sharing.first { $0.lastDone == day }
        let neverDone = sharing.first { $0.lastDone == nil }
        return done ?? neverDone ?? sharing.min { ($0.lastDone ?? day) < ($1.lastDone ?? day) }
    }

    /// As it will be if each routine is done on its day from today on.
    public func routine(expectedOn day: Day, today: Day) -> Routine? {
        var plan = self
        let first = max(today, day.advanced(by: -Self.mostDaysAhead))
        for earlier in stride(from: first, to: day, by: 1) {
            guard let due = plan.routine(dueOn: earlier) else { continue }
            plan.noteDone([due.id], on: earlier)
        }
        return plan.routine(dueOn: day)
    }

    /// The first training day after this one. Nil if the week is empty.
    public func nextDay(after day: Day) -> Day? {
        (1...daysPerWeek).map(day.advanced).first { routine(dueOn: $0) != nil }
    }

    /// The others that it shares a weekday with.
    public func routines(inRotationWith routine: Routine) -> [Routine] {
        routines.filter { $0.id != routine.id && $0.weekdays.contains(where: routine.weekdays.contains) }
    }

    // MARK: What is asked

    /// Where a ladder has reached a step that the routine also names, the step is done once.
    public func assignments(of routine: Routine, library: ExerciseLibrary) -> [Assignment] {
        routine.slots.compactMap { assignment(for: $0, library: library) }.withEachExerciseOnce
    }

    /// Nil if there is no such exercise.
    public func assignment(for slot: Routine.Slot, library: ExerciseLibrary) -> Assignment? {
        switch slot.subject {
        case .ladder(let ladder):
            return Assignment(rung(ladder)).placed(as: slot)
        case .exercise(let id):
            guard let exercise = library[id] else { return nil }
            return Assignment(exercise, goal: slot.goal ?? .usual(for: exercise)).placed(as: slot)
        }
    }

    /// For an exercise that is done outside a routine: its level if the person is on that step, or else the goal that
    /// a routine has for it.
    public func assignment(for exercise: Exercise) -> Assignment {
        if let step = exercise.step, rung(step.ladder).step == step {
            return Assignment(rung(step.ladder))
        }
        let slot = routines.lazy.flatMap(\.slots).first { $0.subject == .exercise(exercise.id) }
        var assignment = Assignment(exercise, goal: slot?.goal ?? .usual(for: exercise))
        assignment.restSeconds = slot?.restSeconds
        return assignment
    }

    /// Those of the routines, and those that a workout of them may warm up on, drop to or lead to.
    public func stepsWithinReach(library: ExerciseLibrary) -> [LadderStep] {
        let planned = routines.flatMap { assignments(of: $0, library: library) }.compactMap(\.exercise.step)
        let near = planned.flatMap { step in
            [step, step.warmUpBelow, Rung(step).stepBelow?.step, Rung(step, .progression).next?.step]
        }
        return LadderStep.all.filter(near.contains)
    }

    /// The main ones, and any other that is in a routine or has been climbed.
    public var laddersInUse: [Ladder] {
        let inRoutines = routines.flatMap(\.ladders)
        return Ladder.allCases.filter {
            Ladder.main.contains($0) || inRoutines.contains($0) || rung($0) != .foot(of: $0)
        }
    }
}

extension Assignment {
    fileprivate func placed(as slot: Routine.Slot) -> Assignment {
        var placed = self
        placed.restSeconds = slot.restSeconds
        placed.isPairedWithNext = slot.isPairedWithNext
        return placed
    }
}
