/// What was done. The raw values are stored.
public enum Sport: String, Sendable {
    case cycling
    case strength
    case running
    case walking
    case swimming
    case rowing
    /// Also where a file names several sports.
    case other
}
