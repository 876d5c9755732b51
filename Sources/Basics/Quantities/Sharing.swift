/// Whose a workout, a route or a city is, as one person sees it.
public enum Sharing: Equatable, Sendable {
    case builtIn
    /// The person's own, which nobody else sees.
    case personal
    /// The person's own, which the whole house sees.
    case withHouse
    /// Someone else's, who has that name.
    case from(String)

    /// Only then can the person change it, or delete it.
    public var isOwn: Bool { self == .personal || self == .withHouse }
}
