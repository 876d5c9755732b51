import Quantities

extension ActivityHeader {
    /// Two records of one ride overlap for at least half of the shorter. Pretend rides match only their own copies.
    public func isSameActivity(lasting seconds: Int, as other: ActivityHeader, lasting otherSeconds: Int) -> Bool {
        guard origin.isReal, other.origin.isReal else {
            return origin == other.origin && start == other.start && seconds == otherSeconds
        }
        let overlap = min(start + seconds, other.start + otherSeconds) - max(start, other.start)
        return (sport == other.sport || [sport, other.sport].contains(.other))
            && overlap * 2 >= min(seconds, otherSeconds)
    }
}

extension Activity {
    /// One activity from two records of it. The fuller gives the seconds, and the other the channels that it lacks.
    /// What the rider wrote stays.
    public func merging(_ other: Activity) -> Activity {
        func measured(_ activity: Activity) -> Int {
            Self.known(.power, in: activity) + Self.known(.cadence, in: activity)
        }
        let (own, theirs) = (recording.elapsedSeconds, other.recording.elapsedSeconds)
        // A watch that was left running has more seconds, but no more of the ride.
        let isOtherFuller =
            measured(other) == measured(self) ? theirs * 4 > own * 5 : measured(other) * 4 > measured(self) * 5
        var (main, extra) = header.origin != .live && isOtherFuller ? (other, self) : (self, other)
        let rows = Dictionary(
            zip((0..<extra.recording.count).map { extra.header.start + extra.recording.time(at: $0) }, 0...)
        ) { first, _ in first }
        let matches = (0..<main.recording.count).map { rows[main.header.start + main.recording.time(at: $0)] }
        let channels: [Channel] = [.power, .cadence, .heartRate, .latitude, .longitude, .altitude]
        for channel in channels where Self.known(channel, in: main) * 10 < main.recording.count {
            let column = extra.recording[channel]
            let filled = Column(matches.map { $0.flatMap { column[$0] } })
            if Self.known(channel, in: extra) > 0, filled.knownCount > Self.known(channel, in: main) {
                main.recording[channel] = filled
            }
        }
        var merged = header
        (merged.start, merged.sport) = (main.header.start, header.sport == .other ? other.header.sport : header.sport)
        if !header.isOffsetKnown, other.header.isOffsetKnown {
            (merged.utcOffset, merged.isOffsetKnown) = (other.header.utcOffset, true)
        }
        merged.stated = main.header.stated
        if Self.known(.heartRate, in: main) == 0 {
            merged.stated.meanHeartRate = main.header.stated.meanHeartRate ?? extra.header.stated.meanHeartRate
        }
        return Activity(header: merged, recording: main.recording)
    }

    /// A channel of zeros is a sensor that was never there.
    private static func known(_ channel: Channel, in activity: Activity) -> Int {
        activity.recording[channel].values.count { $0 != .min && $0 != 0 }
    }
}
