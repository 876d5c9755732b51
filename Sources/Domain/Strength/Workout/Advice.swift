import Quantities

/// What a coach would say after one workout's sets on a ladder.
public enum Advice: Equatable, Sendable {
    case moveUp(to: Rung)
    /// The step's top level is met, and a harder step wants that shown twice running.
    case meetItAgain
    case stepDown(to: Rung)

    /// So many workouts in a row with no gain are a stall.
    public static let workoutsInStall = 6

    /// A workout longer ago than this says little of today.
    private static let mostDaysBetweenTwoRunning = 28

    /// `sets` are today's, and `earlier` those of earlier days on that rung. Nil where there is nothing to say.
    public init?(on rung: Rung, sets: [LoggedSet], earlier: [LoggedSet]) {
        let earlierWorkouts = StrengthSession.grouping(earlier.filter { $0.isWorkSet(of: rung.step) }).map(\.sets)
        switch rung.progress(in: sets).outcome {
        case .underWay, .lighter:
            return nil
        case .met:
            guard let next = rung.next else { return nil }
            let wasMetLastTime =
                rung.isMet(by: earlierWorkouts.last ?? []) && Self.isRecent(earlierWorkouts.last, to: sets)
            self = next.step == rung.step || wasMetLastTime ? .moveUp(to: next) : .meetItAgain
        case .short:
            guard let easier = rung.stepBelow, Self.isStall(on: rung, in: earlierWorkouts + [sets]) else { return nil }
            self = .stepDown(to: easier)
        }
    }

    /// Nil if it is to stay.
    public var rung: Rung? {
        switch self {
        case .moveUp(let rung), .stepDown(let rung): rung
        case .meetItAgain: nil
        }
    }

    private static func isRecent(_ earlier: [LoggedSet]?, to sets: [LoggedSet]) -> Bool {
        guard let then = earlier?.first?.day, let today = sets.first?.day else { return false }
        return today <= then.advanced(by: mostDaysBetweenTwoRunning)
    }

    /// Each of the last workouts fell short, and the later half came no nearer than the earlier.
    private static func isStall(on rung: Rung, in workouts: [[LoggedSet]]) -> Bool {
        let shortfalls = workouts.suffix(workoutsInStall).compactMap { sets -> Int? in
            guard case .short(let amount) = rung.progress(in: sets).outcome else { return nil }
            return amount
        }
        guard shortfalls.count == workoutsInStall else { return false }

        let nearestAtFirst = shortfalls.prefix(workoutsInStall / 2).min() ?? 0
        return shortfalls.suffix(workoutsInStall / 2).allSatisfy { $0 >= nearestAtFirst }
    }
}
