import Physiology

/// What is worked out from an activity's samples, and stored so that no list or trend has to read them.
public struct ActivityFigures: Sendable {
    /// From the start to the end, with pauses.
    public let elapsedSeconds: Int
    public var summary: Summary
    public let curve: PowerCurve

    public init(elapsedSeconds: Int, summary: Summary, curve: PowerCurve) {
        self.elapsedSeconds = elapsedSeconds
        self.summary = summary
        self.curve = curve
    }

    public init(of activity: Activity) {
        let figures = activity.figures
        self.init(elapsedSeconds: activity.recording.elapsedSeconds, summary: figures.summary, curve: figures.curve)
    }
}
