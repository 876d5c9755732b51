import Physiology
import Quantities
import Workouts

/// What to ride on a day that has nothing planned.
public struct Suggestion: Equatable, Sendable {
    public enum Reason: Equatable, Sendable {
        case askedFor
        case ill
        case eventToday
        case restDay
        case riddenToday
        case veryTired
        case tired
        case hardYesterday
        case heavyLegsYesterday
        case hardRideTomorrow
        case enoughHardRides
        case buildingBase
        /// The rider is ready for a hard ride, and this type was done longest ago.
        case ready
    }

    public static let usualMinutes = 45

    private static let hardTypes: [WorkoutType] = [.sweetSpot, .threshold, .vo2Max]
    private static let mostHardRidesInWeek = 2
    private static let leastFitnessForHardRides = 10.0

    public let recipe: Recipe
    public let reason: Reason

    /// With no family, it picks one.
    public init(minutes: Int, family asked: Family? = nil, plan: CoachedPlan? = nil, by diary: TrainingDiary) {
        let planned = plan.flatMap { Self.reason(in: $0, by: diary) }
        reason = asked == nil ? planned ?? Self.reason(by: diary) : .askedFor
        let family = asked ?? Self.family(for: reason, by: diary)
        recipe = Recipe(family, minutes: minutes, level: diary.levels[family.type] ?? RiderLevel.starting)
    }

    /// There is a workout all the same, for whoever insists.
    public var advisesNone: Bool { reason == .ill || reason == .eventToday }

    /// Nil where the plan has no say in today, or has a ride for it.
    private static func reason(in plan: CoachedPlan, by diary: TrainingDiary) -> Reason? {
        if let timeOff = plan.timeOff(on: diary.today) { return timeOff.isIllness ? .ill : nil }
        if plan.goal.eventDay == diary.today { return .eventToday }
        let hasRide = diary.calendar.contains { $0.ride.day == diary.today }
        return plan.goal.days.contains(diary.today) && !hasRide ? .restDay : nil
    }

    private static func reason(by diary: TrainingDiary) -> Reason {
        let yesterday = diary.today.advanced(by: -1)
        let state = diary.fitness.last ?? Fitness(on: yesterday)
        let hardDays = Set(diary.hardSessions.map(\.day)).filter { $0.distance(to: diary.today) < 7 }
        let tomorrow = diary.calendar.filter { $0.ride.day == diary.today.advanced(by: 1) }

        if diary.sessions(on: diary.today).contains(where: \.sport.isGuided) { return .riddenToday }
        if Freshness(form: state.nextForm) == .veryTired { return .veryTired }
        if hardDays.contains(yesterday) { return .hardYesterday }
        if diary.heavyLegDays.contains(yesterday) { return .heavyLegsYesterday }
        if tomorrow.contains(where: diary.isHard) { return .hardRideTomorrow }
        if Freshness(form: state.nextForm) == .tired { return .tired }
        if hardDays.count >= mostHardRidesInWeek { return .enoughHardRides }
        return state.fitness < leastFitnessForHardRides ? .buildingBase : .ready
    }

    private static func family(for reason: Reason, by diary: TrainingDiary) -> Family {
        switch reason {
        case .ill, .eventToday, .restDay, .riddenToday, .veryTired:
            return .recovery
        case .tired, .hardYesterday, .heavyLegsYesterday, .hardRideTomorrow, .enoughHardRides, .buildingBase, .askedFor:
            return .endurance
        case .ready:
            let longestAgo = hardTypes.min { lastDayNumber(of: $0, in: diary) < lastDayNumber(of: $1, in: diary) }
            return longestAgo.flatMap(Family.init) ?? .sweetSpot
        }
    }

    private static func lastDayNumber(of type: WorkoutType, in diary: TrainingDiary) -> Int {
        let days = diary.sessions.compactMap { session -> Int? in
            guard case .activity(let entry) = session.source, diary.attempt(in: entry.id)?.type == type else {
                return nil
            }
            return session.day.number
        }
        return days.max() ?? 0
    }
}

/// Form, in a word.
public enum Freshness: Sendable {
    case fresh
    case ready
    case tired
    case veryTired

    public init(form: Double) {
        switch form {
        case 5...: self = .fresh
        case (-10)...: self = .ready
        case (-25)...: self = .tired
        default: self = .veryTired
        }
    }
}
