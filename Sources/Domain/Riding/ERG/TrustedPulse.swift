/// A strap's readings, smoothed. One that is losing contact repeats its last value, or misses beats.
struct TrustedPulse: Sendable {
    private static let smoothing = 0.2
    /// No heart slows by so much from one second to the next.
    private static let mostFall = 20.0
    private static let fallInSilentSecond = 1.0
    private static let mostSecondsUnchanged = 30

    /// Nil while there is no reading to believe.
    private(set) var bpm: Double?
    private var lastBelieved: Double?
    private var lastReading: Double?
    private(set) var secondsUnchanged = 0

    /// Once a second.
    mutating func add(_ reading: Double?) {
        secondsUnchanged = reading == lastReading ? secondsUnchanged + 1 : 0
        lastReading = reading
        if reading == nil {
            // The heart may slow while the strap is silent.
            lastBelieved? -= Self.fallInSilentSecond
        }
        guard let reading, secondsUnchanged < Self.mostSecondsUnchanged, !hasFallen(to: reading) else {
            bpm = nil
            return
        }
        let before = bpm ?? reading
        bpm = before + (reading - before) * Self.smoothing
        lastBelieved = bpm
    }

    private func hasFallen(to reading: Double) -> Bool {
        lastBelieved.map { $0 - reading > Self.mostFall } ?? false
    }
}
