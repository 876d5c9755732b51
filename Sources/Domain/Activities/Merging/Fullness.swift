/// How much of a ride a record holds.
struct Fullness {
    /// Length comes last, because a watch that was left running has more seconds, but no more of the ride.
    private let measures: [Int]

    init(of activity: Activity) {
        let pedallingReadings = activity.readingCount(of: .power) + activity.readingCount(of: .cadence)
        measures = [activity.activeSeconds, pedallingReadings, activity.recording.count]
    }

    /// The first measure in which the two differ by more than a quarter decides.
    func plainlyExceeds(_ other: Fullness) -> Bool {
        for (own, others) in zip(measures, other.measures) {
            let differsPlainly = max(own, others) * 4 > min(own, others) * 5
            if differsPlainly { return own > others }
        }
        return false
    }
}

extension Activity {
    /// Less than this in a second is no more than a position drifts.
    private static let driftCentimetres = 100
    private static let slowestRidingMetresPerSecond = 2.5

    /// Zeros do not count: a channel of zeros is a sensor that was never there.
    func readingCount(of channel: Channel) -> Int {
        recording[channel].values.count { $0 != Column.absent && $0 != 0 }
    }

    func isPedalling(at row: Int) -> Bool {
        let power = recording[.power][row] ?? 0
        let cadence = recording[.cadence][row] ?? 0
        return power > 0 || cadence > 0
    }

    func isMoving(at row: Int) -> Bool {
        guard row > 0, let before = recording[.centimetres][row - 1] else { return false }
        let after = recording[.centimetres][row] ?? 0
        return after - before > Self.driftCentimetres
    }

    fileprivate var activeSeconds: Int {
        let secondsSeenActive = recording.rows.count { isPedalling(at: $0) || isMoving(at: $0) }
        if secondsSeenActive > 0 { return secondsSeenActive }

        // Health gives a ride's distance only as a total.
        let statedMetres = header.stated.metres ?? 0
        let wasRidden = statedMetres > Self.slowestRidingMetresPerSecond * Double(recording.count)
        return wasRidden ? recording.count : 0
    }
}
