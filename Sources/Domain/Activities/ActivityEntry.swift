import Quantities

/// An activity as lists show it, without its samples.
public struct ActivityEntry: Equatable, Sendable {
    public let header: ActivityHeader
    /// The library's workout that was ridden, if any.
    public let workoutID: WorkoutID?
    /// From the start to the end, with pauses.
    public let elapsedSeconds: Int
    public let summary: Summary

    public init(header: ActivityHeader, workoutID: WorkoutID?, elapsedSeconds: Int, summary: Summary) {
        self.header = header
        self.workoutID = workoutID
        self.elapsedSeconds = elapsedSeconds
        self.summary = summary
    }

    public var id: ActivityID { header.id }

    /// Unix time.
    public var end: Int { header.start + elapsedSeconds }
}
