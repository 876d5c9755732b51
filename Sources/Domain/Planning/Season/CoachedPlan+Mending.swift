import Quantities
import Workouts

extension CoachedPlan {
    private typealias Rides = [Day: WorkoutID]

    /// A week is laid by what was lost in so many days before it.
    public static let daysOfLoss = 21

    /// A day's load may exceed its plan by this much unremarked.
    private static let extraLoad = 50.0
    /// Losing less of those days' riding costs nothing.
    private static let harmlessLoss = 0.15
    /// Losing all of it takes this share off a week.
    private static let greatestCut = 0.6
    private static let gentleDaysAfterIllness = 5

    /// Those that have not been answered, oldest first.
    public func newCauses(in diary: TrainingDiary) -> [Cause] {
        let own = diary.calendar.filter { $0.ride.series == id && !isOff(on: $0.ride.day) }
        let causes =
            timeOff.map(\.cause) + own.compactMap { cause(in: $0, diary) } + extraCauses(in: diary)
            + conflicts(in: diary)
        let earliest = diary.today.advanced(by: -TrainingDiary.daysReviewed)
        let fresh = causes.filter { !answered.contains($0) && ($0.day >= earliest || $0.kind.isOfTimeOff) }
        return fresh.sorted { $0.day < $1.day }
    }

    /// Lays the rest of the plan anew, if there is a reason. Returns what is to change on the calendar.
    public mutating func mend(by diary: TrainingDiary) -> [Swap] {
        mend(for: newCauses(in: diary), by: diary)
    }

    /// Gives back the days from today on, of the time off that has that day.
    public mutating func cancelTimeOff(on day: Day, by diary: TrainingDiary) -> [Swap] {
        keepFormerTimeOff()
        timeOff = timeOff.compactMap { $0.days.contains(day) ? $0.ending(before: diary.today) : $0 }
        return mend(for: [Cause(.backSooner, on: day)], by: diary)
    }

    private mutating func mend(for causes: [Cause], by diary: TrainingDiary) -> [Swap] {
        guard !causes.isEmpty else { return [] }
        answered.formUnion(causes)

        let own = diary.calendar.filter { mayChange($0, today: diary.today) }.map(\.ride)
        let before = Rides(own.map { ($0.day, $0.workoutID) }) { first, _ in first }
        let after = Rides(relaid(by: diary).map { ($0.day, $0.workoutID) }) { first, _ in first }
        let swaps = Self.swaps(from: before, to: after)
        guard !swaps.isEmpty else { return [] }

        // One that the rider has not yet seen is told together with this one.
        let unseen = change?.swaps.filter { $0.day >= diary.today } ?? []
        let together = Self.swaps(from: Self.rides(before, undoing: unseen), to: after)
        change = together.isEmpty ? nil : Change(causes: (change?.causes ?? []) + causes, swaps: together)
        return swaps
    }

    /// Returns what is to change on the calendar. Days that have passed, or that the rider has touched since, stay.
    public mutating func undoChange(by diary: TrainingDiary) -> [Swap] {
        let settled = diary.calendar.filter { $0.ride.series == id && !mayChange($0, today: diary.today) }
        let closed = closedDays(by: diary).union(settled.map(\.ride.day))
        let undone = change.take()
        if undone?.causes.contains(where: \.kind.isOfTimeOff) == true {
            timeOff = formerTimeOff
            answered.formUnion(timeOff.map(\.cause))
        }

        let open = undone?.swaps.filter { $0.day >= diary.today && !closed.contains($0.day) }
        return open?.map { Swap(on: $0.day, from: $0.after, to: $0.before) } ?? []
    }

    // MARK: Causes

    private func cause(in entry: CalendarEntry, _ diary: TrainingDiary) -> Cause? {
        let day = entry.ride.day
        let judged = entry.activity.flatMap { diary.attempt(in: $0.id) }
        switch entry.status(today: diary.today) {
        case .missed:
            return Cause(.missed, on: day)
        case .partial where day < diary.today:
            return Cause(.cutShort, on: day)
        case .partial:
            return nil
        case .done:
            guard let judged, judged.type.isHard else { return nil }
            if judged.attempt.outcome == .failed { return Cause(.failed, on: day) }
            return judged.attempt.wasEasy ? Cause(.easy, on: day) : nil
        case .planned:
            return nil
        }
    }

    /// What has come to lie too near a hard ride that is still to come.
    private func conflicts(in diary: TrainingDiary) -> [Cause] {
        let coming = diary.calendar.filter { diary.today.distance(to: $0.ride.day) <= TrainingDiary.daysReviewed }
        let hard = coming.filter { $0.status(today: diary.today) == .planned && diary.isHard($0) }
        let fixedDays = hard.filter { !mayChange($0, today: diary.today) }.map(\.ride.day)
        let heavyLegDays = diary.heavyLegDays

        return hard.filter { mayChange($0, today: diary.today) }.compactMap { entry in
            let eve = entry.ride.day.advanced(by: -1)
            guard !heavyLegDays.contains(eve) else { return Cause(.heavyLegs, on: eve) }
            return fixedDays.first { abs($0.distance(to: entry.ride.day)) <= 1 }.map { Cause(.hardNeighbour, on: $0) }
        }
    }

    /// Days with far more than was planned, or with a hard session that was not. Strength has a rule of its own.
    private func extraCauses(in diary: TrainingDiary) -> [Cause] {
        let first = max(goal.firstDay, diary.today.advanced(by: -TrainingDiary.daysReviewed))
        let hardDays = Set(diary.hardSessions.map(\.day))
        return stride(from: first, through: diary.today, by: 1).compactMap { day in
            let done = diary.sessions(on: day).filter { $0.sport != .strength }
            guard !done.isEmpty, !answered.contains(Cause(.extra, on: day)) else { return nil }
            let planned = diary.calendar.filter { $0.ride.day == day }.map(diary.forecast)
            let excess = done.map(\.load).reduce(0, +) - planned.map(\.likelyLoad).reduce(0, +)
            let isUnplannedHard = hardDays.contains(day) && !planned.contains { $0.mainWork.type.isHard }
            return excess > Self.extraLoad || isUnplannedHard ? Cause(.extra, on: day) : nil
        }
    }

    // MARK: Laying anew

    private func relaid(by diary: TrainingDiary) -> [ChosenRide] {
        let firstDay = max(diary.today, goal.firstDay)
        var circumstances = diary.circumstances(from: firstDay) { !mayChange($0, today: diary.today) }
        circumstances.leaveAlone(closedDays(by: diary).union(timeOff.flatMap(\.days)))
        let declined = diary.removedRides.filter { $0.series == id && TrainingDiary.isTest($0.workoutID) }
        circumstances.testDays.formUnion(declined.map(\.day))
        for illness in timeOff where illness.isIllness {
            circumstances.gentleDays.formUnion((1...Self.gentleDaysAfterIllness).map(illness.days.upperBound.advanced))
        }
        let minutes = zip(goal.weeks, weekMinutes).map { week, minutes in
            Int(Double(minutes) * shareLeft(for: week, by: diary))
        }
        return Planner(goal, from: firstDay, in: circumstances, volume: .given(minutes)).rides
    }

    /// Of the week as first laid. What was lost before it is never made up: the week gets smaller.
    private func shareLeft(for week: PlanWeek, by diary: TrainingDiary) -> Double {
        let firstOpen = week.days.first { $0 >= diary.today && !isOff(on: $0) } ?? week.start
        let before = firstOpen.advanced(by: -Self.daysOfLoss)..<firstOpen
        let lost = before.map { minutesLost(on: $0, by: diary) }.reduce(0, +)
        let whole = before.map { max(minutes(aDayAround: $0), minutes(aDayAround: goal.firstDay)) }.reduce(0, +)
        guard whole > 0, lost / whole > Self.harmlessLoss else { return 1 }
        return 1 - Self.greatestCut * min(1, lost / whole)
    }

    /// Negative where more was ridden than planned.
    private func minutesLost(on day: Day, by diary: TrainingDiary) -> Double {
        guard goal.days.contains(day) else { return 0 }
        let ridden = Double(diary.sessions(on: day).filter(\.sport.isGuided).map(\.seconds).reduce(0, +)) / 60
        if isOff(on: day) {
            return minutes(aDayAround: day) - ridden
        }
        guard day < diary.today else { return 0 }
        let owed = diary.calendar.filter { $0.ride.day == day && !$0.ride.isTicked }
        return owed.map { Timeline($0.workout.workout).seconds / 60 }.reduce(0, +) - ridden
    }

    private func minutes(aDayAround day: Day) -> Double {
        let index = goal.firstDay.startOfWeek(beginningOn: goal.weekStart).distance(to: day) / 7
        return Double(weekMinutes[safe: index] ?? 0) / 7
    }

    // MARK: Comparing

    private static func swaps(from old: Rides, to new: Rides) -> [Swap] {
        let days = Set(old.keys).union(new.keys).sorted()
        return days.filter { old[$0] != new[$0] }.map { Swap(on: $0, from: old[$0], to: new[$0]) }
    }

    private static func rides(_ rides: Rides, undoing swaps: [Swap]) -> Rides {
        var former = rides
        for swap in swaps {
            former[swap.day] = swap.before
        }
        return former
    }
}
