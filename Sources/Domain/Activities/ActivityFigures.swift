import Physiology

/// What is worked out from an activity's samples, and stored so that no list or trend has to read them.
public struct ActivityFigures: Sendable {
    /// From the start to the end, with pauses.
    public let elapsedSeconds: Int
    public var summary: Summary
    public let outline: PowerOutline
    public let curve: PowerCurve
    /// Nil unless it was done on a Concept2 machine.
    public let erg: ErgFigures?

    public init(elapsedSeconds: Int, summary: Summary, outline: PowerOutline, curve: PowerCurve, erg: ErgFigures?) {
        self.elapsedSeconds = elapsedSeconds
        self.summary = summary
        self.outline = outline
        self.curve = curve
        self.erg = erg
    }

    /// `sources` are all that it was made of.
    public init(of activity: Activity, madeFrom sources: [ActivitySource]) {
        let figures = activity.figures
        let results = sources.filter { $0.kind == .concept2 }.map(\.header.stated)
        self.init(
            elapsedSeconds: activity.recording.elapsedSeconds,
            summary: figures.summary,
            outline: figures.outline,
            curve: figures.curve,
            erg: ErgFigures(of: activity, results: results)
        )
    }
}
