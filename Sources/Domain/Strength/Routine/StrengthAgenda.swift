import Quantities

/// Today's strength list: the open workout, then the rest of what is planned, then whatever else was worked.
public struct StrengthAgenda: Equatable, Sendable {
    /// A weekday, with what is planned for it.
    public struct TrainingDay: Equatable, Sendable {
        public let weekday: Weekday
        public let ladders: [Ladder]
    }

    /// Empty on a rest day.
    public let items: [RungProgress]
    public let hasOpenWorkout: Bool
    /// Something outside the open workout is not complete.
    public let isWorkLeft: Bool
    /// The first after today. Nil if the week is empty.
    public let nextTrainingDay: TrainingDay?

    /// - Parameters:
    ///   - openWorkout: One that is still open. Past midnight the list stays with its day.
    ///   - setsOnDay: Is asked once, for the sets of the day that the list is for.
    public init(
        plan: StrengthPlan,
        openWorkout: OpenWorkout?,
        today: Day,
        setsOnDay: (Day) throws -> [LoggedSet]
    ) rethrows {
        let day = openWorkout?.day ?? today
        let sets = try setsOnDay(day)

        let openRungs = openWorkout?.rungs ?? []
        let openLadders = openRungs.map(\.step.ladder)
        let planned = plan[day.weekday]
        let unplanned = Self.laddersWorked(in: sets).filter { !planned.contains($0) }
        let otherLadders = (planned + unplanned).filter { !openLadders.contains($0) }
        let otherRungs = otherLadders.map { plan.rung($0, asWorkedIn: sets, on: day) }

        items = (openRungs + otherRungs).map { $0.progress(in: sets) }
        hasOpenWorkout = openWorkout != nil
        isWorkLeft = otherRungs.contains { !$0.progress(in: sets).isComplete }
        nextTrainingDay = plan.nextDay(after: today).map { next in
            TrainingDay(weekday: next.weekday, ladders: plan[next.weekday])
        }
    }

    /// In the order of `items`.
    public var ladders: [Ladder] { items.map(\.rung.step.ladder) }

    private static func laddersWorked(in sets: [LoggedSet]) -> [Ladder] {
        Ladder.allCases.filter { ladder in
            sets.contains { $0.step?.ladder == ladder && !$0.isWarmUp }
        }
    }
}
