import Quantities

/// A person's week and their place on each ladder.
public struct StrengthPlan: Equatable, Sendable {
    /// A move that one day's sets gave the reason for.
    public struct AdvisedMove: Equatable, Sendable {
        /// Where the person stood before it, and before any other of that day.
        public let from: Rung
        public let day: Day

        public init(from: Rung, day: Day) {
            self.from = from
            self.day = day
        }
    }

    /// What `restSeconds` may be set to.
    public static let restLimits = 0...900

    /// Whether the person has a pull-up bar.
    public var hasBar: Bool
    /// Between sets.
    public var restSeconds = 90
    /// The latest on each ladder, unless the person has chosen a rung by hand since.
    public var advisedMoves: [Ladder: AdvisedMove] = [:]
    private var days: [Weekday: [Ladder]] = [:]
    /// One for each ladder, so a change holds on every day of the week.
    private var rungs: [Ladder: Rung] = [:]

    /// Starts at the foot of every ladder.
    public init(routine: Routine, hasBar: Bool) {
        self.hasBar = hasBar
        for (day, ladders) in routine.days {
            self[day] = ladders
        }
    }

    // MARK: The week

    /// The day's ladders in the order of doing them, each at most once. A rest day has none.
    public subscript(day: Weekday) -> [Ladder] {
        get { days[day] ?? [] }
        set {
            var seen: Set<Ladder> = []
            days[day] = newValue.filter { seen.insert($0).inserted }
        }
    }

    /// The first training day after this one. Nil if the week is empty.
    public func nextDay(after day: Day) -> Day? {
        let comingDays = (1...daysPerWeek).map(day.advanced)
        return comingDays.first { !self[$0.weekday].isEmpty }
    }

    // MARK: The ladders

    /// Where the person stands on that ladder.
    public func rung(_ ladder: Ladder) -> Rung {
        rungs[ladder] ?? .foot(of: ladder)
    }

    /// The rung that a day's sets were done on, which after moving up is no longer the present one.
    public func rung(_ ladder: Ladder, asWorkedIn sets: [LoggedSet], on day: Day) -> Rung {
        let present = rung(ladder)
        let hardestWorked = ladder.steps.last { step in
            sets.contains { $0.isWorkSet(of: step) }
        }
        guard let hardestWorked else { return present }

        let former = advisedMoves[ladder].flatMap { $0.day == day ? $0.from : nil }
        if let former, present.isBelow(former), former.step == hardestWorked {
            return former
        }
        guard hardestWorked != present.step || former != nil else { return present }

        let rungs = Level.allCases.map { Rung(hardestWorked, $0) }
        let attempted = rungs.filter { hardestWorked != present.step || $0.level <= present.level }
        return attempted.last { $0.isMet(by: sets) } ?? Rung(hardestWorked)
    }

    /// Makes that the person's step and level on the rung's ladder.
    public mutating func move(to rung: Rung) {
        rungs[rung.step.ladder] = rung == .foot(of: rung.step.ladder) ? nil : rung
        advisedMoves[rung.step.ladder] = nil
    }

    /// A move up lasts only as long as that day's sets bear it out.
    public mutating func move(to new: Rung, advisedOn day: Day) {
        let ladder = new.step.ladder
        let earlier = advisedMoves[ladder].flatMap { $0.day == day ? $0 : nil }
        let advised = earlier ?? AdvisedMove(from: rung(ladder), day: day)
        move(to: new)
        advisedMoves[ladder] = advised
    }

    /// After one of that day's sets has been undone or corrected. `since` are the sets from that day on.
    /// A move that has been trained on since then stands.
    public mutating func takeBackMoves(on day: Day, notEarnedBy since: [LoggedSet]) {
        let sets = since.filter { $0.day == day }
        for (ladder, advised) in advisedMoves where advised.day == day && advised.from.isBelow(rung(ladder)) {
            guard !since.contains(where: { $0.day > day && $0.step?.ladder == ladder }) else { continue }

            var earned = advised.from
            while earned != rung(ladder), earned.isMet(by: sets), let next = earned.next {
                earned = next
            }
            move(to: earned)
            advisedMoves[ladder] = earned == advised.from ? nil : advised
        }
    }

    /// The exercise needs a bar, and the person has none.
    public func lacksBar(for step: LadderStep) -> Bool {
        step.needsBar && !hasBar
    }
}
