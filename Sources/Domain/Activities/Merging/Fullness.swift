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
    /// Whether it has plainly more riding than the other, or is four times as long.
    public func holdsPlainlyMore(than other: Activity) -> Bool {
        let othersActiveSeconds = other.activeSeconds > 0 ? other.activeSeconds : other.recording.count
        return activeSeconds * 4 > othersActiveSeconds * 5 || recording.count > other.recording.count * 4
    }

    fileprivate var activeSeconds: Int {
        let secondsSeenActive = Set(pedallingRows).union(travellingRows).count
        if secondsSeenActive > 0 { return secondsSeenActive }

        // Health gives a ride's distance only as a total.
        let statedMetres = header.stated.metres ?? 0
        let wasRidden = statedMetres > Self.ridingSpeeds.lowerBound * Double(recording.count)
        return wasRidden && readingCount(of: .centimetres) == 0 ? recording.count : 0
    }
}
