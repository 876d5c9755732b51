import Quantities

/// What one ride achieved on a course.
public struct CourseResult: Sendable {
    public let activityID: ActivityID
    public let start: LocalTime
    /// Nil in a city, and where the end of the route was not reached.
    public let finishSeconds: Double?
    /// Of the courier game.
    public let score: Int?
    public let deliveries: Int?

    public init(activityID: ActivityID, start: LocalTime, finishSeconds: Double?, score: Int?, deliveries: Int?) {
        self.activityID = activityID
        self.start = start
        self.finishSeconds = finishSeconds
        self.score = score
        self.deliveries = deliveries
    }
}

extension [CourseResult] {
    /// Those that reached the end, fastest first. Of two equal times the earlier stays ahead.
    public var bestTimes: [CourseResult] {
        let finished = filter { $0.finishSeconds != nil }
        return finished.sorted { ($0.finishSeconds ?? 0) < ($1.finishSeconds ?? 0) }
    }

    /// Those that scored, highest first.
    public var highScores: [CourseResult] {
        let scored = filter { ($0.score ?? 0) > 0 }
        return scored.sorted { ($0.score ?? 0) > ($1.score ?? 0) }
    }
}
