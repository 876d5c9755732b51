import Quantities

extension ActivityHeader {
    /// Two records of one ride overlap for at least half of the shorter. Pretend rides match only their own copies.
    public func mayBeSameActivity(lasting seconds: Int, as other: ActivityHeader, lasting otherSeconds: Int) -> Bool {
        guard origin.isReal, other.origin.isReal else {
            return origin == other.origin && start == other.start && seconds == otherSeconds
        }
        let overlap = min(start + seconds, other.start + otherSeconds) - max(start, other.start)
        return (sport == other.sport || [sport, other.sport].contains(.other))
            && overlap * 2 >= min(seconds, otherSeconds)
    }

    /// For an activity that nobody has named.
    public var usualTitle: String {
        let names: [Sport: String] = [
            .cycling: "Ride", .strength: "Strength", .running: "Run", .walking: "Walk", .swimming: "Swim",
            .rowing: "Row",
        ]
        return isVirtual && sport == .cycling ? "Virtual ride" : names[sport] ?? "Activity"
    }

    /// Takes over what was written elsewhere, but never in place of what was written here.
    public mutating func complete(title: String, notes: String, effort: Int?) {
        if self.title == usualTitle, !title.isEmpty { self.title = title }
        (self.notes, self.effort) = (self.notes.isEmpty ? notes : self.notes, self.effort ?? effort)
    }
}

extension Activity {
    /// False for a ride that was made during the other's pause.
    public func sharesSeconds(with other: Activity) -> Bool {
        rows(in: other).count { $0 != nil } * 4 >= min(recording.count, other.recording.count)
    }

    /// Five minutes of pedalling or moving. Less is a device that was left running.
    public var isWorthKeepingAlone: Bool { activeSeconds >= 300 }

    /// One activity from two records of it, and the stretches before and after it that only one of them has.
    /// The fuller record gives the seconds, and the other fills its gaps.
    public func merging(_ other: Activity, keepingOwnSeconds: Bool) -> (merged: Activity, rest: [Activity]) {
        let isOtherMain =
            !keepingOwnSeconds && header.origin != .live && (other.header.origin == .live || other.isFuller(than: self))
        let (main, extra) = isOtherMain ? (other, self) : (self, other)
        var merged = main.filled(from: extra)
        (merged.header.id, merged.header.title, merged.header.notes, merged.header.effort) = (
            header.id, header.title, header.notes, header.effort
        )
        if header.title == header.usualTitle { merged.header.title = merged.header.usualTitle }
        merged.header.complete(
            title: other.header.title == other.header.usualTitle ? "" : other.header.title, notes: other.header.notes,
            effort: other.header.effort)
        let (first, end) = (
            main.header.start - extra.header.start,
            main.header.start + main.recording.elapsedSeconds - extra.header.start
        )
        let times = extra.recording[.time].values
        let outside = [0..<times.count { $0 < first }, times.count { $0 < end }..<times.count]
        return (merged, outside.filter { $0.count >= 60 }.map(extra.part))
    }

    /// A watch that was left running has more seconds, but no more of the ride.
    private func isFuller(than other: Activity) -> Bool {
        let measures: [(Activity) -> Int] = [
            \.activeSeconds, { $0.known(.power) + $0.known(.cadence) }, \.recording.count,
        ]
        return measures.lazy.map { ($0(self), $0(other)) }.first { max($0, $1) * 4 > min($0, $1) * 5 }.map { $0 > $1 }
            ?? false
    }

    private var activeSeconds: Int {
        let (power, cadence, distance) = (recording[.power], recording[.cadence], recording[.centimetres])
        let seen = power.indices.count { row in
            power[row] ?? 0 > 0 || cadence[row] ?? 0 > 0
                || row > 0 && distance[row] ?? 0 > (distance[row - 1] ?? .max - 100) + 100
        }
        // Health gives a ride's distance only as a total.
        return seen == 0 && header.stated.metres ?? 0 > 2.5 * Double(recording.count) ? recording.count : seen
    }

    private func filled(from extra: Activity) -> Activity {
        var result = self
        let matches = rows(in: extra)
        for channel in [Channel.power, .cadence, .heartRate, .millimetresPerSecond, .latitude, .longitude, .altitude]
        where extra.known(channel) > 0 {
            let (own, theirs, isEmpty) = (recording[channel], extra.recording[channel], known(channel) == 0)
            result.recording[channel] = Column(
                own.indices.map { row in (isEmpty ? nil : own[row]) ?? matches[row].flatMap { theirs[$0] } })
        }
        if known(.centimetres) == 0, header.stated.metres == nil {
            let covered = matches.compactMap(\.self)
            let (theirs, before) = (
                extra.recording[.centimetres],
                extra.recording.growth(of: .centimetres, over: 0..<(covered.first ?? 0)) ?? 0
            )
            result.recording[.centimetres] = Column(matches.map { $0.flatMap { theirs[$0] }.map { $0 - before } })
            if covered.count * 5 >= extra.recording.count * 4 {
                result.header.stated.metres = extra.header.stated.metres
            }
        }
        if result.known(.heartRate) == 0 {
            result.header.stated.meanHeartRate = header.stated.meanHeartRate ?? extra.header.stated.meanHeartRate
        }
        if header.sport == .other { result.header.sport = extra.header.sport }
        if !header.isOffsetKnown, extra.header.isOffsetKnown {
            (result.header.utcOffset, result.header.isOffsetKnown) = (extra.header.utcOffset, true)
        }
        if result.known(.power) > known(.power), extra.header.hasEstimatedPower {
            result.header.hasEstimatedPower = true
        }
        if result.known(.latitude) > known(.latitude), extra.header.isVirtual { result.header.isVirtual = true }
        return result
    }

    /// For each of its seconds, the other's row for the same moment.
    private func rows(in other: Activity) -> [Int?] {
        let (theirs, shift) = (other.recording[.time].values, header.start - other.header.start)
        var row = 0
        return recording[.time].values.map { time in
            while row < theirs.count, Int(theirs[row]) < Int(time) + shift { row += 1 }
            return row < theirs.count && Int(theirs[row]) == Int(time) + shift ? row : nil
        }
    }

    private func part(_ rows: Range<Int>) -> Activity {
        let offset = recording.time(at: rows.lowerBound)
        var part = Activity(
            header: header, recording: Recording(times: Column(rows.map { recording.time(at: $0) - offset })))
        for channel in Channel.allCases where channel != .time && channel != .beats {
            let before =
                [.centimetres, .calories].contains(channel)
                ? recording.growth(of: channel, over: 0..<rows.lowerBound) ?? 0 : 0
            part.recording[channel] = Column(recording[channel][rows].map { $0.map { $0 - before } })
        }
        (part.header.start, part.header.stated) = (header.start + offset, StatedTotals())
        return part
    }

    /// A channel of zeros is a sensor that was never there.
    private func known(_ channel: Channel) -> Int { recording[channel].values.count { $0 != .min && $0 != 0 } }
}
