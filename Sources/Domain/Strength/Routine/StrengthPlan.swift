import Quantities

/// A person's routines and their place on each ladder.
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

    /// For someone who trains without having made a plan.
    public static var empty: StrengthPlan {
        var plan = StrengthPlan(routines: [], hasBar: true)
        for ladder in Ladder.allCases {
            plan.move(to: .novice(on: ladder))
        }
        return plan
    }

    public var routines: [Routine]
    /// Whether the person has a pull-up bar.
    public var hasBar: Bool
    /// Between sets.
    public var restSeconds = 90
    /// The latest on each ladder, unless the person has chosen a rung by hand since.
    public var advisedMoves: [Ladder: AdvisedMove] = [:]
    /// One for each ladder, so a change holds on every day of the week.
    private var rungs: [Ladder: Rung] = [:]

    /// Starts at the foot of every ladder.
    public init(routines: [Routine], hasBar: Bool) {
        self.routines = routines
        self.hasBar = hasBar
    }

    /// Where the person stands on that ladder.
    public func rung(_ ladder: Ladder) -> Rung {
        rungs[ladder] ?? .foot(of: ladder)
    }

    /// For a step that was logged outside any workout: the person's own rung if they are on that step, or else the
    /// highest level that the sets meet.
    func rung(of step: LadderStep, workedIn sets: [LoggedSet]) -> Rung {
        let present = rung(step.ladder)
        guard present.step != step else { return present }
        return Level.allCases.map { Rung(step, $0) }.last { $0.isMet(by: sets) } ?? Rung(step)
    }

    /// Makes that the person's step and level on the rung's ladder.
    public mutating func move(to rung: Rung) {
        rungs[rung.step.ladder] = rung == .foot(of: rung.step.ladder) ? nil : rung
        advisedMoves[rung.step.ladder] = nil
    }

    /// A move up lasts only as long as that day's sets bear it out. Advice may come late from a phone, and is passed
    /// over if the person has left the rung that it was about.
    public mutating func move(to new: Rung, advisedOn day: Day) {
        let ladder = new.step.ladder
        guard new == rung(ladder).next || new == rung(ladder).stepBelow else { return }

        let earlier = advisedMoves[ladder].flatMap { $0.day == day ? $0 : nil }
        let advised = earlier ?? AdvisedMove(from: rung(ladder), day: day)
        move(to: new)
        advisedMoves[ladder] = advised
    }

    /// Back to where the person stood before that day's advice.
    public mutating func undoMove(on ladder: Ladder, advisedOn day: Day) {
        guard let advised = advisedMoves[ladder], advised.day == day else { return }
        move(to: advised.from)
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

    /// What came before was done for another target.
    func setsSinceLastMove(on ladder: Ladder, among sets: [LoggedSet]) -> [LoggedSet] {
        guard let movedOn = advisedMoves[ladder]?.day else { return sets }
        return sets.filter { $0.day > movedOn }
    }

    /// The exercise needs a bar, and the person has none.
    public func lacksBar(for step: LadderStep) -> Bool {
        step.needsBar && !hasBar
    }
}
