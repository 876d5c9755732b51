import Planning
import Quantities

/// The column `coached_plan.content`. Days are written as in "2026-12-31", and Monday is weekday 0.
struct CoachedPlanRecord: Codable {
    struct Cause: Codable {
        private enum CodingKeys: String, CodingKey {
            case kind, day
        }

        let kind: String
        let day: Day
    }

    struct Swap: Codable {
        private enum CodingKeys: String, CodingKey {
            case day, before, after
        }

        let day: Day
        let before: String?
        let after: String?
    }

    struct TimeOff: Codable {
        private enum CodingKeys: String, CodingKey {
            case first, last
            case isIllness = "illness"
        }

        let first: Day
        let last: Day
        let isIllness: Bool
    }

    private enum CodingKeys: String, CodingKey {
        case version, aim, weekdays, hours, answered, causes, swaps
        case eventDay = "event"
        case firstDay = "start"
        case longDay = "long_day"
        case ridersDays = "riders_days"
        case timeOff = "time_off"
        case formerTimeOff = "former_time_off"
        case weekMinutes = "week_min"
        case weekStart = "week_start"
    }

    private static let minutesInWeek = 0...10_080

    var version = RecordVersion()
    let aim: String
    let eventDay: Day?
    let weekdays: [Int]
    let longDay: Int
    let hours: Double
    let firstDay: Day
    let weekStart: Int
    let weekMinutes: [Int]
    let ridersDays: [Day]
    let timeOff: [TimeOff]
    let formerTimeOff: [TimeOff]
    let answered: [Cause]
    /// These two are the change that the rider has not seen. Both are empty if there is none.
    let causes: [Cause]
    let swaps: [Swap]

    func plan(id: SeriesID) throws -> CoachedPlan {
        var plan = try CoachedPlan(
            id: id, goal: goal(), weekMinutes: weekMinutes.map { $0.clamped(to: Self.minutesInWeek) })
        plan.ridersDays = Set(ridersDays)
        plan.timeOff = try timeOff.map(Self.timeOff)
        plan.formerTimeOff = try formerTimeOff.map(Self.timeOff)
        plan.answered = try Set(answered.map(Self.cause))
        if !swaps.isEmpty {
            plan.change = try CoachedPlan.Change(causes: causes.map(Self.cause), swaps: swaps.map(Self.swap))
        }
        return plan
    }

    private func goal() throws -> PlanGoal {
        guard let aim = PlanGoal.Aim(rawValue: aim), let weekStart = Weekday(rawValue: weekStart) else {
            throw UnknownValue()
        }
        return try PlanGoal(
            aim: aim,
            eventDay: eventDay,
            weekdays: weekdays.compactMap(Weekday.init),
            longDay: Weekday(rawValue: longDay),
            hours: hours,
            firstDay: firstDay,
            weekStart: weekStart
        )
    }

    private static func timeOff(_ record: TimeOff) throws -> CoachedPlan.TimeOff {
        try CoachedPlan.TimeOff(from: record.first, to: record.last, isIllness: record.isIllness)
    }

    private static func cause(_ record: Cause) throws -> CoachedPlan.Cause {
        guard let kind = CoachedPlan.Cause.Kind(rawValue: record.kind) else { throw UnknownValue() }
        return CoachedPlan.Cause(kind, on: record.day)
    }

    private static func swap(_ record: Swap) -> CoachedPlan.Swap {
        CoachedPlan.Swap(
            on: record.day, from: record.before.map(WorkoutID.init(rawValue:)),
            to: record.after.map(WorkoutID.init(rawValue:)))
    }
}

extension CoachedPlanRecord {
    init(_ plan: CoachedPlan) {
        func record(of cause: CoachedPlan.Cause) -> Cause {
            Cause(kind: cause.kind.rawValue, day: cause.day)
        }
        func record(of timeOff: CoachedPlan.TimeOff) -> TimeOff {
            TimeOff(first: timeOff.days.lowerBound, last: timeOff.days.upperBound, isIllness: timeOff.isIllness)
        }
        let goal = plan.goal
        self.init(
            aim: goal.aim.rawValue,
            eventDay: goal.eventDay,
            weekdays: goal.weekdays.map(\.rawValue),
            longDay: goal.longDay.rawValue,
            hours: goal.hours,
            firstDay: goal.firstDay,
            weekStart: goal.weekStart.rawValue,
            weekMinutes: plan.weekMinutes,
            ridersDays: plan.ridersDays.sorted(),
            timeOff: plan.timeOff.map(record),
            formerTimeOff: plan.formerTimeOff.map(record),
            answered: plan.answered.map(record).sorted { ($0.day, $0.kind) < ($1.day, $1.kind) },
            causes: plan.change?.causes.map(record) ?? [],
            swaps: plan.change?.swaps.map { Swap(day: $0.day, before: $0.before?.rawValue, after: $0.after?.rawValue) }
                ?? []
        )
    }
}
