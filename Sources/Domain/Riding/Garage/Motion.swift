import Quantities

/// When a machine or a sensor began to turn.
public struct Motion: Sendable {
    /// A shorter stop is no new start: it is the same person, coasting.
    private static let secondsToStandStill = 10.0

    public private(set) var isTurning = false
    /// Nil until it first turns.
    private(set) var startedAt: Instant?
    private var lastTurnedAt = Instant.zero

    public init() {}

    public mutating func note(isTurning: Bool, at now: Instant) {
        self.isTurning = isTurning
        guard isTurning else { return }

        if startedAt == nil || now.seconds(since: lastTurnedAt) > Self.secondsToStandStill {
            startedAt = now
        }
        lastTurnedAt = now
    }

    /// Whether it is turning, and was not yet at that time.
    func hasStarted(since time: Instant) -> Bool {
        guard isTurning, let startedAt else { return false }
        return startedAt >= time
    }
}
