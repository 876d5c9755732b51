/// What was done. The raw values are stored.
public enum Sport: String, CaseIterable, Sendable {
    case cycling
    case strength
    case running
    case walking
    case swimming
    case rowing
    /// On a SkiErg.
    case skiing
    /// Also where a file names several sports.
    case other

    /// Those that paincave guides. Each has its own FTP and records.
    public static let guided: [Sport] = [.cycling, .rowing, .skiing]

    public var isGuided: Bool { Self.guided.contains(self) }

    /// It is done in strokes, and goes by pace.
    public var isStroked: Bool { self == .rowing || self == .skiing }

    /// What an `ErgPace` is for.
    public var paceMetres: Double { isStroked ? 500 : 1000 }
}
