/// How reps are paced and holds are timed.
public enum Tempo {
    /// What the body does during one second of a rep.
    public enum Phase: Sendable {
        case outward
        case still
        case back
    }

    /// One for each second: two into the hardest place, one still, two back.
    public static let phasesOfRep: [Phase] = [.outward, .outward, .still, .back, .back]

    /// The time to get into place before a hold or the first paced rep.
    public static let countInSeconds = 5

    /// A hold's timer that has run for longer was forgotten.
    public static let longestHoldSeconds = 15 * secondsPerMinute
}
