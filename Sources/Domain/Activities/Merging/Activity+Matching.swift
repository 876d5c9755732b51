extension ActivityHeader {
    /// Two records of one ride overlap for at least half of the shorter. Pretend rides match only their own copies.
    /// The lengths are elapsed seconds, with pauses.
    public func mayBeSameActivity(lasting seconds: Int, as other: ActivityHeader, lasting otherSeconds: Int) -> Bool {
        guard origin.isReal, other.origin.isReal else {
            return origin == other.origin && start == other.start && seconds == otherSeconds
        }
        let sportsAgree = sport == other.sport || sport == .other || other.sport == .other
        let overlapStart = max(start, other.start)
        let overlapEnd = min(start + seconds, other.start + otherSeconds)
        let shorter = min(seconds, otherSeconds)
        return sportsAgree && (overlapEnd - overlapStart) * 2 >= shorter
    }
}

extension Activity {
    private static let leastActiveSecondsAlone = 300
    /// Less than this in a second is no more than a position drifts.
    private static let driftCentimetres = 100
    private static let slowestRidingMetresPerSecond = 2.5

    /// Whether both timers ran for a quarter of the shorter. False for a ride that was made during the other's pause.
    public func sharesSeconds(with other: Activity) -> Bool {
        let sharedSeconds = matchingRows(in: other).count { $0 != nil }
        let shorter = min(recording.count, other.recording.count)
        return sharedSeconds * 4 >= shorter
    }

    /// Five minutes of pedalling or moving. Less is a device that was left running.
    public var isWorthKeepingAlone: Bool { activeSeconds >= Self.leastActiveSecondsAlone }

    /// For each of its seconds, the other's row for the same moment.
    func matchingRows(in other: Activity) -> [Int?] {
        let otherTimes = other.recording[.time].values
        let shift = header.start - other.header.start
        var otherRow = 0
        return recording[.time].values.map { time in
            let wantedTime = Int(time) + shift
            while otherRow < otherTimes.count, otherTimes[otherRow] < wantedTime {
                otherRow += 1
            }
            guard otherRow < otherTimes.count, otherTimes[otherRow] == wantedTime else { return nil }
            return otherRow
        }
    }

    /// The first measure in which the two differ by more than a quarter decides.
    /// Length comes last, because a watch that was left running has more seconds, but no more of the ride.
    func isFuller(than other: Activity) -> Bool {
        let measures: [KeyPath<Activity, Int>] = [\.activeSeconds, \.pedallingReadingCount, \.recording.count]
        for measure in measures {
            let own = self[keyPath: measure]
            let others = other[keyPath: measure]
            let differsPlainly = max(own, others) * 4 > min(own, others) * 5
            if differsPlainly { return own > others }
        }
        return false
    }

    /// Zeros do not count: a channel of zeros is a sensor that was never there.
    func readingCount(of channel: Channel) -> Int {
        recording[channel].values.count { $0 != Column.absent && $0 != 0 }
    }

    private var pedallingReadingCount: Int { readingCount(of: .power) + readingCount(of: .cadence) }

    private var activeSeconds: Int {
        let secondsSeenActive = recording.rows.count { isPedalling(at: $0) || isMoving(at: $0) }
        if secondsSeenActive > 0 { return secondsSeenActive }

        // Health gives a ride's distance only as a total.
        let statedMetres = header.stated.metres ?? 0
        let wasRidden = statedMetres > Self.slowestRidingMetresPerSecond * Double(recording.count)
        return wasRidden ? recording.count : 0
    }

    private func isPedalling(at row: Int) -> Bool {
        let power = recording[.power][row] ?? 0
        let cadence = recording[.cadence][row] ?? 0
        return power > 0 || cadence > 0
    }

    private func isMoving(at row: Int) -> Bool {
        guard row > 0, let before = recording[.centimetres][row - 1] else { return false }
        let after = recording[.centimetres][row] ?? 0
        return after - before > Self.driftCentimetres
    }
}
