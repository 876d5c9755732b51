import Physiology
import Quantities

extension Activity {
    /// Two devices' clocks may be this far apart.
    static let mostClockErrorSeconds = 60
    private static let secondsBetweenTriedClockErrors = 5
    /// Fewer readings in common prove nothing.
    private static let fewestReadings = 10

    /// Two meters on one bike stay within the larger of these.
    private static let mostPowerDifferenceShare = 0.15
    private static let mostPowerDifferenceWatts = 15.0
    private static let mostHeartRateDifference = 15.0
    /// A minute of fast riding, and a poor fix.
    private static let mostMetresApart = 1500.0
    private static let mostMetresOfStandingDevice = 200.0

    /// Whether sport, positions, power or heart rate plainly differ, over the seconds that both have.
    public func disagrees(with other: Activity) -> Bool {
        sportsDiffer(other) || readingsDiffer(from: other)
    }

    func readingsDiffer(from other: Activity) -> Bool {
        placesDiffer(other) || powerDiffers(other) || heartRateDiffers(other)
    }

    private func sportsDiffer(_ other: Activity) -> Bool {
        header.sport != other.header.sport && header.sport != .other && other.header.sport != .other
    }

    private func powerDiffers(_ other: Activity) -> Bool {
        // An estimate can be far out.
        guard !header.hasEstimatedPower, !other.header.hasEstimatedPower else { return false }

        return differs(from: other, in: .power, possible: 0...PowerSeries.humanLimit) { watts in
            max(Self.mostPowerDifferenceWatts, watts * Self.mostPowerDifferenceShare)
        }
    }

    private func heartRateDiffers(_ other: Activity) -> Bool {
        differs(from: other, in: .heartRate, possible: 1...254) { _ in Self.mostHeartRateDifference }
    }

    /// True if most minutes differ by more than is allowed at their level, however the clocks are set.
    private func differs(
        from other: Activity,
        in channel: Channel,
        possible: ClosedRange<Int>,
        allowed: (_ level: Double) -> Double
    ) -> Bool {
        func countOutliers(lead: Int) -> (differing: Int, compared: Int) {
            let minutes = meansByMinute(of: channel, possible: possible, and: other, aheadBySeconds: lead)
            let differing = minutes.count { abs($0.own - $0.other) > allowed(($0.own + $0.other) / 2) }
            return (differing, minutes.count)
        }

        let asRecorded = countOutliers(lead: 0)
        guard asRecorded.differing * 2 > asRecorded.compared else { return false }

        let most = Self.mostClockErrorSeconds
        let leads = stride(from: -most, through: most, by: Self.secondsBetweenTriedClockErrors)
        return !leads.contains { lead in
            let shifted = countOutliers(lead: lead)
            return shifted.compared > 0 && shifted.differing * 2 <= shifted.compared
        }
    }

    /// A minute in which one of them read nothing but zeros is left out: its sensor may have been away.
    private func meansByMinute(
        of channel: Channel,
        possible: ClosedRange<Int>,
        and other: Activity,
        aheadBySeconds lead: Int
    ) -> [(own: Double, other: Double)] {
        let ownColumn = recording[channel]
        let otherColumn = other.recording[channel]
        let matches = matchingRows(in: other, aheadBySeconds: lead)

        var means: [(own: Double, other: Double)] = []
        for firstRow in stride(from: 0, to: recording.count, by: 60) {
            var ownSum = 0
            var otherSum = 0
            var count = 0
            for row in firstRow..<min(firstRow + 60, recording.count) {
                guard let match = matches[row], let own = ownColumn[row], let theirs = otherColumn[match] else {
                    continue
                }
                guard possible.contains(own), possible.contains(theirs) else { continue }
                ownSum += own
                otherSum += theirs
                count += 1
            }
            if count >= Self.fewestReadings, ownSum > 0, otherSum > 0 {
                means.append((Double(ownSum) / Double(count), Double(otherSum) / Double(count)))
            }
        }
        return means
    }

    private func placesDiffer(_ other: Activity) -> Bool {
        guard !header.isVirtual, !other.header.isVirtual else { return false }

        var ownPlaces: [Place] = []
        var otherPlaces: [Place] = []
        for case (let row, let match?) in matchingRows(in: other).enumerated() {
            guard let own = Place(in: recording, at: row), let theirs = Place(in: other.recording, at: match) else {
                continue
            }
            ownPlaces.append(own)
            otherPlaces.append(theirs)
        }
        guard ownPlaces.count >= Self.fewestReadings else { return false }
        // Not every file says that its road was a virtual one, but the watch that stood beside it shows it.
        guard Self.isStanding(ownPlaces) == Self.isStanding(otherPlaces) else { return false }

        let secondsApart = zip(ownPlaces, otherPlaces).count { $0.metres(from: $1) > Self.mostMetresApart }
        return secondsApart * 2 > ownPlaces.count
    }

    private static func isStanding(_ places: [Place]) -> Bool {
        guard let middle = places[safe: places.count / 2] else { return true }
        let secondsAway = places.count { $0.metres(from: middle) > mostMetresOfStandingDevice }
        return secondsAway * 10 < places.count
    }
}
