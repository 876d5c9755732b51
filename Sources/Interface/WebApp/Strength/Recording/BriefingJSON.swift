import Quantities
import Strength
import TextFormats

/// The numbers that the workout's script judges sets by. Weights are in the person's units.
extension SetWords {
    /// A set that waits on a phone may be in units that the person has since left. "factors" converts from each.
    var unitsJSON: JSON {
        let factors = UnitSystem.allCases.map { ($0.rawValue, units.weight(kilograms: $0.kilograms(weight: 1)).json) }
        return [
            "system": units.rawValue,
            "weight": units.weightUnit,
            "increment": AddedWeight.increment(in: units),
            "factors": JSON.object(factors),
        ]
    }

    /// An exercise of the workout, with the numbers that a set must reach.
    func json(of assignment: Assignment) -> JSON {
        let kind = assignment.isWarmUp ? "Warm-up" : assignment.level.map(exerciseWords.name)
        return [
            "exercise": assignment.exercise.id,
            "target": [kind, target(of: assignment)].compactMap { $0 }.joined(separator: ": "),
            "sets": assignment.goal.sets,
            "least": assignment.goal.amounts.lowerBound,
            "most": assignment.goal.amounts.upperBound,
            "level": assignment.level?.rawValue,
            "weight": assignment.goal.kilograms.map(shown),
            "rest_s": assignment.restSeconds,
            "is_paired": assignment.isPairedWithNext,
            "is_warm_up": assignment.isWarmUp,
        ]
    }

    func json(of briefing: ExerciseBriefing) -> JSON {
        let exercise = briefing.assignment.exercise
        return [
            "exercise": exercise.id,
            "name": exerciseWords.name(exercise),
            "is_timed": exercise.isTimed,
            "is_new": briefing.isNewToPerson,
            "sides": exercise.sides.map(\.rawValue),
            "most": LoggedSet.amountLimits(isTimed: exercise.isTimed).upperBound,
            "doubt_above": LoggedSet.amountToDoubtAbove(isTimed: exercise.isTimed),
            "step_below": exercise.step.flatMap { Rung($0).stepBelow?.step.id },
            "warm_up_step": exercise.step?.warmUpBelow?.id,
            "last": briefing.lastSets.map(jsonOfLastTime),
            "last_notes": briefing.lastNotes,
            "to_beat": briefing.recordsToBeat.bests.map(json),
            "help_counts": briefing.recordsToBeat.doesHelpCount,
            "level_met_last_time": briefing.levelMetLastTime?.rawValue,
            "advice": briefing.rungsWithinReach.map { advice(onMeeting: $0, hasBar: briefing.hasBar) },
            "item": json(of: briefing.assignment),
            "warm_up_item": exercise.step.map { json(of: Assignment(warmingUpOn: $0)) },
        ]
    }

    private func advice(onMeeting rung: Rung, hasBar: Bool) -> JSON {
        let lacksBar = !hasBar && rung.next?.step.needsBar == true
        func advice(wasMetLastTime: Bool) -> JSON? {
            Advice(onMeeting: rung, wasMetLastTime: wasMetLastTime).map {
                json(of: $0, about: rung.step.exercise, lacksBar: lacksBar)
            }
        }
        return [
            "level": rung.level.rawValue,
            "if_met": advice(wasMetLastTime: false),
            "if_met_again": advice(wasMetLastTime: true),
        ]
    }

    /// A list, since there are thousands.
    private func jsonOfLastTime(_ set: LoggedSet) -> JSON {
        [set.amount.json, shown(set.kilograms).json, (set.side?.rawValue ?? "").json].json
    }

    private func json(of performance: Performance) -> JSON {
        [performance.amount.json, shown(performance.kilograms).json].json
    }
}

extension ExerciseBriefing {
    /// The script makes the briefing of an exercise that is new from one of these.
    static var blanks: [ExerciseBriefing] {
        let kinds: [(id: ExerciseID, isTimed: Bool, isPerSide: Bool)] = [
            ("blank-reps-together", false, false),
            ("blank-reps-sided", false, true),
            ("blank-seconds-together", true, false),
            ("blank-seconds-sided", true, true),
        ]
        return kinds.map { id, isTimed, isPerSide in
            let exercise = Exercise(ownName: "", id: id, isTimed: isTimed, isPerSide: isPerSide)
            return ExerciseBriefing(exercise, plan: .empty, on: Day(number: 0), summary: nil, recentSets: [])
        }
    }
}
