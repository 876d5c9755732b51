import Quantities

/// How high on a ladder one day's work stood.
public struct ClimbPoint: Sendable {
    public let step: LadderStep
    public let best: Performance

    /// The highest point of each day, oldest first. A step that was done with help has not been reached.
    public static func climb(of ladder: Ladder, trends: [ExerciseID: ExerciseTrend]) -> [ClimbPoint] {
        var highest: [Day: ClimbPoint] = [:]
        for step in ladder.steps {
            for best in trends[step.exercise.id]?.longest ?? [] where !best.isHelped {
                highest[best.day] = ClimbPoint(step: step, best: best)
            }
        }
        return highest.values.sorted { $0.best.day < $1.best.day }
    }

    /// The step, plus up to 1 for how near the best set came to that step's top target.
    public var height: Double {
        let topAmount = Double(step.target(at: .progression).amount)
        return Double(step.number) + min(1, Double(best.amount) / topAmount)
    }
}
