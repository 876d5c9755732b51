import Quantities
import Strength

/// The column `person.strength_plan`.
struct StrengthPlanRecord: Codable {
    struct TrainingDay: Codable {
        private enum CodingKeys: String, CodingKey {
            case weekday, ladders
        }

        /// Monday is 0.
        let weekday: Int
        let ladders: [String]
    }

    struct AdvisedMove: Codable {
        private enum CodingKeys: String, CodingKey {
            case from, day
        }

        let from: RungRecord
        /// Counted from 1 January 1970.
        let day: Int
    }

    private enum CodingKeys: String, CodingKey {
        case version, days, rungs
        case advisedMoves = "advised_moves"
        case hasBar = "has_bar"
        case restSeconds = "rest_s"
    }

    var version = RecordVersion()
    let hasBar: Bool
    let restSeconds: Int
    let days: [TrainingDay]
    let rungs: [RungRecord]
    var advisedMoves: [AdvisedMove]?

    func plan() throws -> StrengthPlan {
        var plan = StrengthPlan(routine: .on([]), hasBar: hasBar)
        plan.restSeconds = restSeconds
        for day in days {
            let ladders = day.ladders.compactMap(Ladder.init(rawValue:))
            guard let weekday = Weekday(rawValue: day.weekday), ladders.count == day.ladders.count else {
                throw UnknownValue()
            }
            plan[weekday] = ladders
        }
        for record in rungs {
            try plan.move(to: record.rung())
        }
        for record in advisedMoves ?? [] {
            let from = try record.from.rung()
            plan.advisedMoves[from.step.ladder] = StrengthPlan.AdvisedMove(from: from, day: Day(number: record.day))
        }
        return plan
    }
}

extension StrengthPlanRecord {
    init(_ plan: StrengthPlan) {
        let trainingDays = Weekday.allCases.filter { !plan[$0].isEmpty }
        let advisedMoves = Ladder.allCases.compactMap { plan.advisedMoves[$0] }.map { advised in
            AdvisedMove(from: RungRecord(advised.from), day: advised.day.number)
        }
        self.init(
            hasBar: plan.hasBar,
            restSeconds: plan.restSeconds,
            days: trainingDays.map { TrainingDay(weekday: $0.rawValue, ladders: plan[$0].map(\.rawValue)) },
            rungs: Ladder.allCases.map(plan.rung).filter { $0 != .foot(of: $0.step.ladder) }.map(RungRecord.init),
            advisedMoves: advisedMoves.isEmpty ? nil : advisedMoves
        )
    }
}
