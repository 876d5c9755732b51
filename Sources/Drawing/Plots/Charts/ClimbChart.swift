import Quantities
import Strength

/// The way up one ladder, day by day.
public enum ClimbChart {
    private static let highestLadderStep = 10.0

    /// `points` are oldest first. `words` says what a point's best set was.
    public static func make(_ points: [ClimbPoint], today: Day, words: (ClimbPoint) -> [String]) -> Chart {
        let dayPoints = points.map { BestSetChart.Point(day: $0.best.day, value: $0.height, words: words($0)) }
        let heights = dayPoints.map(\.value).extent ?? 1...1
        return BestSetChart.make("Steps climbed over time", dayPoints, y: ladderAxis(around: heights), today: today)
    }

    /// From the whole step below to the whole step above.
    private static func ladderAxis(around heights: ClosedRange<Double>) -> Axis {
        let bottom = max(1, (heights.lowerBound - 0.01).rounded(.down))
        let top = heights.upperBound.rounded(.down) + 1
        let steps = stride(from: bottom, through: min(highestLadderStep, top), by: 1)
        return Axis(bottom...top, ticks: steps.map { Axis.Tick($0, Figure.whole($0)) }, unit: "step")
    }
}
