import Planning
import Quantities
import Workouts

// What the coach says, the same on a page and in the terminal.

extension Suggestion {
    package var reasonText: String {
        let type = recipe.family.type.name
        return switch reason {
        case .askedFor: "\(type), at your level of \(recipe.level)."
        case .ill: "You are ill, so rest. The plan waits for you."
        case .eventToday: "Today is your event. Have a good ride!"
        case .restDay: "Your plan has no ride today. If you want one, keep it easy."
        case .riddenToday: "You have had a session today, so keep this one easy."
        case .tired: "You are tired from the last days, so today is steady."
        case .veryTired: "You are very tired from the last days. Spin easily, or rest."
        case .hardYesterday: "Yesterday was hard, so today is steady."
        case .heavyLegsYesterday: "You worked your legs yesterday, so today is steady."
        case .hardRideTomorrow: "Tomorrow's ride is hard, so today is steady."
        case .enoughHardRides: "You have had two hard days in the last seven, so today is steady."
        case .buildingBase: "Steady riding comes first, until you have a few weeks in your legs."
        case .ready: "You are ready for a hard ride. \(type) is the type that has waited longest."
        }
    }
}

extension Freshness {
    var text: String {
        switch self {
        case .fresh: "Fresh"
        case .ready: "Ready to train"
        case .tired: "Tired"
        case .veryTired: "Very tired"
        }
    }
}

extension PlanGoal {
    package var title: String {
        eventDay.map { "\(aim.name) on \($0.text)" } ?? aim.name
    }
}

extension PlanGoal.Aim {
    var name: String {
        switch self {
        case .fitness: "Get fitter"
        case .longRide: "A long ride"
        case .race: "A race"
        case .climb: "A climb or time trial"
        }
    }
}

extension PlanWeek.Phase {
    package var name: String {
        switch self {
        case .base: "Base"
        case .build: "Build"
        case .easy: "Easy week"
        case .taper: "Taper"
        }
    }

    var purpose: String {
        switch self {
        case .base: "Steady riding, tempo and sweet spot, to build on later."
        case .build: "The hard days now train what your goal asks for."
        case .easy: "Less riding and nothing hard, so that the last weeks' work sinks in."
        case .taper: "Half the riding, to be fresh on the day."
        }
    }
}

extension CoachedPlan.Change {
    /// One sentence for each kind of cause.
    package var reasons: [String] {
        CoachedPlan.Cause.Kind.allCases.compactMap { kind in
            let days = causes.filter { $0.kind == kind }.map(\.day)
            return days.last.map { Self.reason(kind, count: days.count, last: $0) }
        }
    }

    private static func reason(_ kind: CoachedPlan.Cause.Kind, count: Int, last: Day) -> String {
        let rides = count == 1 ? "the ride of \(last.shortText)" : "\(count) rides"
        return switch kind {
        case .illness: "After an illness come five easy days, and then smaller weeks that build up again."
        case .holiday: "Your days away are free. After a long break the weeks start smaller."
        case .missed: "You missed \(rides). You need not catch up: the next rides suit what you have really done."
        case .cutShort: "You did only part of \(rides), so the next rides suit what you have really done."
        case .failed: "You could not hold \(rides), so those of the same type are easier."
        case .easy: "You found \(rides) easy, so those of the same type are harder."
        case .extra: "You did more than was planned on \(last.shortText), so the next days make room for that."
        case .heavyLegs: "Hard rides keep off the day after heavy work for your legs."
        case .hardNeighbour: "You have a hard ride on \(last.shortText), so the days beside it are easier."
        case .backSooner: "You took back your days off, so they have rides again."
        }
    }
}

extension CoachedPlan.Swap {
    package var newText: String { after.map(Self.text) ?? "Rest" }
    package var oldText: String { before.map(Self.text) ?? "Rest" }

    private static func text(of id: WorkoutID) -> String {
        let name = LibraryEntry.builtIn(id)?.workout.name ?? id.rawValue
        guard let recipe = Recipe(id: id) else { return name }
        return "\(name) (\(Figure.span(Double(recipe.minutes * 60))), level \(recipe.level))"
    }
}

extension CoachedPlan.TimeOff {
    var text: String {
        let last = days.count > 1 ? " to \(days.upperBound.shortText)" : ""
        return "\(isIllness ? "Ill" : "Away"): \(days.lowerBound.shortText)\(last)"
    }
}
