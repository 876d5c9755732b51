import Quantities
import Strength

/// The column `person.strength_plan`.
struct StrengthPlanRecord: Codable {
    struct AdvisedMove: Codable {
        private enum CodingKeys: String, CodingKey {
            case from, day
        }

        let from: RungRecord
        /// Counted from 1 January 1970.
        let day: Int
    }

    private enum CodingKeys: String, CodingKey {
        case version, routines, rungs
        case advisedMoves = "advised_moves"
        case hasBar = "has_bar"
        case restSeconds = "rest_s"
    }

    var version = RecordVersion()
    let hasBar: Bool
    let restSeconds: Int
    let routines: [RoutineRecord]
    let rungs: [RungRecord]
    var advisedMoves: [AdvisedMove]?

    func plan() throws -> StrengthPlan {
        var plan = try StrengthPlan(routines: routines.map { try $0.routine() }, hasBar: hasBar)
        plan.restSeconds = restSeconds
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
        let advisedMoves = Ladder.allCases.compactMap { plan.advisedMoves[$0] }.map { advised in
            AdvisedMove(from: RungRecord(advised.from), day: advised.day.number)
        }
        self.init(
            hasBar: plan.hasBar,
            restSeconds: plan.restSeconds,
            routines: plan.routines.map(RoutineRecord.init),
            rungs: Ladder.allCases.map(plan.rung).filter { $0 != .foot(of: $0.step.ladder) }.map(RungRecord.init),
            advisedMoves: advisedMoves.isEmpty ? nil : advisedMoves
        )
    }
}
