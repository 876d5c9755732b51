import Quantities

/// A new plan, made from what a person says that they have and can do.
public struct StrengthSetup: Sendable {
    public static let levelAskedAbout = Level.intermediate

    public let plan: StrengthPlan
    /// Where a ladder starts lower than the person is able to, for want of a bar.
    public let lowered: [LadderStep]

    /// Refuses a preset that has no days.
    ///
    /// - Parameters:
    ///   - ableSteps: The hardest step whose middle level the person can do. On any other ladder they are a novice.
    ///   - known: Where the person is known to stand. A step that is the same as there keeps its level.
    ///   - earlier: The plan that it replaces. Its named routines stay, off the week.
    public init(
        preset: RoutinePreset,
        hasBar: Bool,
        ableSteps: [Ladder: Int],
        known: [Ladder: Rung] = [:],
        after earlier: StrengthPlan? = nil
    ) throws(Problem) {
        guard !preset.routines.isEmpty else { throw Problem("Pick at least one day, or a ready routine.") }

        let routines = ableSteps[.handstand] == nil ? preset.routines.map(Self.withoutHandstands) : preset.routines
        let kept = Self.routines(keptFrom: earlier, beside: routines)
        var plan = StrengthPlan(routines: Array((routines + kept).prefix(StrengthPlan.mostRoutines)), hasBar: hasBar)
        plan.restSeconds = earlier?.restSeconds ?? plan.restSeconds

        var lowered: [LadderStep] = []
        for ladder in Ladder.allCases {
            guard let number = ableSteps[ladder] else {
                let unasked = Ladder.main.contains(ladder) ? nil : known[ladder]
                plan.move(to: unasked ?? Rung.novice(on: ladder))
                continue
            }
            let able = LadderStep(ladder, number: number)
            let withinReach = ladder.steps.prefix(able.number)
            let start = withinReach.last { !plan.lacksBar(for: $0) } ?? Rung.foot(of: ladder).step
            plan.move(to: Self.rung(on: start, known: known[ladder]))
            if start != able {
                lowered.append(start)
            }
        }
        self.plan = plan
        self.lowered = lowered
    }

    /// Where someone starts who says that they can do that step.
    public static func rung(on step: LadderStep, known: Rung?) -> Rung {
        guard let known, known.step == step, known != .novice(on: step.ladder) else {
            return Rung(step, levelAskedAbout)
        }
        return known
    }

    /// That ladder begins with a headstand, so a novice gets planks in its place.
    private static func withoutHandstands(_ routine: Routine) -> Routine {
        let slots = routine.slots.map { $0.subject == .ladder(.handstand) ? Routine.Slot(.ladder(.plank)) : $0 }
        var gentler = Routine(id: routine.id, name: routine.name, weekdays: routine.weekdays, slots: slots)
        gentler.lastDone = routine.lastDone
        return gentler
    }

    private static func routines(keptFrom earlier: StrengthPlan?, beside new: [Routine]) -> [Routine] {
        let named = (earlier?.routines ?? []).filter { old in
            !old.name.isEmpty && !new.contains { $0.name == old.name && $0.slots == old.slots }
        }
        return named.map { Routine(id: .random(), name: $0.name, weekdays: [], slots: $0.slots) }
    }
}
