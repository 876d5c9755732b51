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
        switch rung.progress(in: sets).outcome {
        case .underWay, .lighter:
            return nil
        case .met:
            guard let day = sets.first?.day else { return nil }
            self.init(onMeeting: rung, wasMetLastTime: Self.wasMetLastTime(rung, before: day, in: earlier))
        case .short:
            let workouts = Self.workouts(on: rung, in: earlier) + [sets]
            guard let easier = rung.stepBelow, Self.isStall(on: rung, in: workouts) else { return nil }
            self = .stepDown(to: easier)
        }
    }

    /// Nil at the top of a ladder.
    public init?(onMeeting rung: Rung, wasMetLastTime: Bool) {
        guard let next = rung.next else { return nil }
        self = next.step == rung.step || wasMetLastTime ? .moveUp(to: next) : .meetItAgain
    }

    /// Nil if it is to stay.
    public var rung: Rung? {
        switch self {
        case .moveUp(let rung), .stepDown(let rung): rung
        case .meetItAgain: nil
        }
    }

    static func wasMetLastTime(_ rung: Rung, before day: Day, in earlier: [LoggedSet]) -> Bool {
        guard let last = workouts(on: rung, in: earlier).last, let then = last.first?.day else { return false }
        return rung.isMet(by: last) && day <= then.advanced(by: mostDaysBetweenTwoRunning)
    }

    private static func workouts(on rung: Rung, in sets: [LoggedSet]) -> [[LoggedSet]] {
        StrengthSession.grouping(sets.filter { $0.isWorkSet(of: rung.step) }).map(\.sets)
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
