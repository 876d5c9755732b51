import Quantities

/// So many equal intervals, each with its rest.
struct IntervalSet {
    /// How a family's set grows. Each range runs from level 1 to level 10.
    struct Shape {
        /// Of FTP.
        let share: ClosedRange<Double>
        let intervalSeconds: ClosedRange<Double>
        /// In all intervals together, where the workout is long enough.
        let workSeconds: ClosedRange<Double>
        /// For each second of an interval.
        let rest: Double
        /// An interval lasts a whole number of these.
        let stepSeconds: Double
    }

    /// The share of a rest that is left when a short workout needs the time.
    private static let leastShareOfRest = 0.5
    /// Of the work at the highest, so that a long workout is not mostly filling.
    private static let shareOfWorkAtLowestLevel = 0.5
    private static let restStepSeconds = 15.0

    let count: Int
    let intervalSeconds: Double
    let restSeconds: Double

    /// It fits into `available` seconds, and has no less work than any lower level.
    init(_ shape: Shape, level: Int, available: Double) {
        var set = IntervalSet(shape, level: Recipe.levels.lowerBound, available: available, atLeast: 0)
        for next in Recipe.levels.dropFirst() where next <= level {
            // Where the power cannot rise, as in sprints, the time must.
            let least = set.workSeconds + (shape.share.lowerBound == shape.share.upperBound ? 1 : 0)
            let grown = IntervalSet(shape, level: next, available: available, atLeast: least)
            if grown.restSeconds >= grown.intervalSeconds * shape.rest * Self.leastShareOfRest {
                set = grown
            }
        }
        self = set
    }

    private init(_ shape: Shape, level: Int, available: Double, atLeast least: Double) {
        let fitting = available / (1 + shape.rest)
        let most = fitting.clamped(to: shape.workSeconds)
        let lowest = max(shape.workSeconds.lowerBound, most * Self.shareOfWorkAtLowestLevel)
        let work = max(least, (lowest...most).value(atLevel: level))
        count = max(1, Int(rounding: work / shape.intervalSeconds.value(atLevel: level)))

        let steps = work / Double(count) / shape.stepSeconds
        let isNearestEnough =
            steps.rounded() * shape.stepSeconds * Double(count) >= max(least, shape.workSeconds.lowerBound)
        intervalSeconds = (isNearestEnough ? steps.rounded() : steps.rounded(.up)) * shape.stepSeconds

        let rest = min(intervalSeconds * shape.rest, available / Double(count) - intervalSeconds)
        restSeconds = (rest / Self.restStepSeconds).rounded(.down) * Self.restStepSeconds
    }

    var seconds: Double { Double(count) * (intervalSeconds + restSeconds) }

    private var workSeconds: Double { Double(count) * intervalSeconds }
}

extension ClosedRange<Double> {
    /// The lower bound at the lowest level, and the upper at the highest.
    func value(atLevel level: Int) -> Double {
        let progress = Double(level - Recipe.levels.lowerBound) / Double(Recipe.levels.count - 1)
        return lowerBound + (upperBound - lowerBound) * progress
    }
}
