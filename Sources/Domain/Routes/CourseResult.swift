import Quantities

/// What one ride achieved on a course.
public struct CourseResult: Sendable {
    public let activityID: ActivityID
    public let courseID: CourseID
    public let start: LocalTime
    /// On a route, each go at it.
    public var laps: [LapTime] = []
    public var aid: Outing.Aid?
    /// Of the courier game.
    public var score: Int?
    public var deliveries: Int?
    /// Those that it lit for the first time.
    public var newStreetCount = 0

    public init(activityID: ActivityID, courseID: CourseID, start: LocalTime) {
        self.activityID = activityID
        self.courseID = courseID
        self.start = start
    }

    public var isAided: Bool { aid != nil }

    /// Of its fastest lap. Nil in a city, and where the end of the route was not reached.
    public var finishSeconds: Double? { laps.compactMap(\.finishSeconds).min() }
}

extension [CourseResult] {
    /// Those that reached the end unaided, fastest first. Of two equal times the earlier stays ahead.
    public var bestTimes: [CourseResult] {
        let finished = filter { $0.finishSeconds != nil && !$0.isAided }
        return finished.sorted { ($0.finishSeconds ?? 0) < ($1.finishSeconds ?? 0) }
    }

    /// Those that scored unaided, highest first.
    public var highScores: [CourseResult] {
        let scored = filter { ($0.score ?? 0) > 0 && !$0.isAided }
        return scored.sorted { ($0.score ?? 0) > ($1.score ?? 0) }
    }
}

/// One rider's place in a race.
public struct RaceStanding: Sendable {
    public let name: String
    /// Of their first lap. Nil if they did not get to the end.
    public let finishSeconds: Double?

    public init(name: String, finishSeconds: Double?) {
        self.name = name
        self.finishSeconds = finishSeconds
    }
}

extension [RaceStanding] {
    /// The winner first.
    public var ranked: [RaceStanding] {
        sorted { ($0.finishSeconds ?? .infinity) < ($1.finishSeconds ?? .infinity) }
    }
}
