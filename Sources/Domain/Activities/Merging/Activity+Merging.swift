extension ActivityHeader {
    /// Takes over what was written elsewhere, but never in place of what was written here.
    public mutating func complete(title: String, notes: String, effort: Int?) {
        if hasUsualTitle, !title.isEmpty {
            self.title = title
        }
        if self.notes.isEmpty {
            self.notes = notes
        }
        if self.effort == nil {
            self.effort = effort
        }
    }

    fileprivate var hasUsualTitle: Bool { title == usualTitle }

    /// Takes the id of the record that was known first, and what the rider wrote on either.
    fileprivate mutating func takeIdentity(of known: ActivityHeader, completedBy other: ActivityHeader) {
        id = known.id
        // A usual title follows the sport, which the merge may have settled.
        title = known.hasUsualTitle ? usualTitle : known.title
        notes = known.notes
        effort = known.effort
        complete(title: other.hasUsualTitle ? "" : other.title, notes: other.notes, effort: other.effort)
    }
}

extension Activity {
    private static let shortestRestSeconds = 60
    /// The channels in which one record's reading can stand in for the other's.
    private static let fillableChannels: [Channel] = [
        .power, .cadence, .heartRate, .millimetresPerSecond, .latitude, .longitude, .altitude,
    ]

    /// One activity from two records of it, and the stretches before and after it that only one of them has.
    ///
    /// A live record, or else the fuller, gives the seconds, and the other fills its gaps. With `keepingOwnSeconds`
    /// this one gives them in any case. The result has this one's id.
    public func merging(_ other: Activity, keepingOwnSeconds: Bool) -> (merged: Activity, rest: [Activity]) {
        let keepsSeconds = keepingOwnSeconds || !yieldsSeconds(to: other)
        let main = keepsSeconds ? self : other
        let extra = keepsSeconds ? other : self

        var merged = main
        merged.fill(from: extra)
        merged.header.takeIdentity(of: header, completedBy: other.header)
        return (merged, extra.parts(outside: main))
    }

    private func yieldsSeconds(to other: Activity) -> Bool {
        if header.origin == .live { return false }
        return other.header.origin == .live || other.isFuller(than: self)
    }

    private mutating func fill(from extra: Activity) {
        let original = self
        let matches = matchingRows(in: extra)
        for channel in Self.fillableChannels where extra.readingCount(of: channel) > 0 {
            fillGaps(in: channel, from: extra.recording[channel], matches: matches)
        }
        if readingCount(of: .centimetres) == 0, header.stated.metres == nil {
            takeDistance(from: extra, matches: matches)
        }
        if readingCount(of: .heartRate) == 0, header.stated.meanHeartRate == nil {
            header.stated.meanHeartRate = extra.header.stated.meanHeartRate
        }
        if header.sport == .other {
            header.sport = extra.header.sport
        }
        if !header.isOffsetKnown, extra.header.isOffsetKnown {
            header.utcOffset = extra.header.utcOffset
            header.isOffsetKnown = true
        }

        // Readings bring their doubts with them.
        if extra.header.hasEstimatedPower, readingCount(of: .power) > original.readingCount(of: .power) {
            header.hasEstimatedPower = true
        }
        if extra.header.isVirtual, readingCount(of: .latitude) > original.readingCount(of: .latitude) {
            header.isVirtual = true
        }
    }

    private mutating func fillGaps(in channel: Channel, from extra: Column, matches: [Int?]) {
        let hadSensor = readingCount(of: channel) > 0
        var column = hadSensor ? recording[channel] : Column(repeating: nil, count: recording.count)
        for row in column.indices where column[row] == nil {
            guard let match = matches[row] else { continue }
            column.set(extra[match], at: row)
        }
        recording[channel] = column
    }

    /// Distance is taken whole or not at all, since two devices count from different starts.
    private mutating func takeDistance(from extra: Activity, matches: [Int?]) {
        let sharedRows = matches.compactMap { $0 }
        let rowsBefore = 0..<(sharedRows.first ?? 0)
        let coveredBefore = extra.recording.growth(of: .centimetres, over: rowsBefore) ?? 0
        let distances = extra.recording[.centimetres]
        let sinceOwnStart = matches.map { match -> Int? in
            guard let match, let distance = distances[match] else { return nil }
            return distance - coveredBefore
        }
        recording[.centimetres] = Column(sinceOwnStart)

        let sharesFourFifths = sharedRows.count * 5 >= extra.recording.count * 4
        if sharesFourFifths {
            header.stated.metres = extra.header.stated.metres
        }
    }

    /// What it recorded before the other began and after the other ended, where that is a minute or more.
    private func parts(outside other: Activity) -> [Activity] {
        let otherStart = other.header.start - header.start
        let otherEnd = otherStart + other.recording.elapsedSeconds
        let times = recording[.time].values
        let firstRowInside = times.count { $0 < otherStart }
        let firstRowAfter = times.count { $0 < otherEnd }
        let stretches = [0..<firstRowInside, firstRowAfter..<times.count]
        return stretches.filter { $0.count >= Self.shortestRestSeconds }.map(part)
    }

    /// Those rows as an activity of their own, whose time, distance and energy count from its start.
    private func part(_ rows: Range<Int>) -> Activity {
        let startTime = recording.time(at: rows.lowerBound)
        let times = rows.map { Int32(clamping: recording.time(at: $0) - startTime) }
        var part = Activity(header: header, recording: Recording(times: Column(times)))
        part.header.start += startTime
        part.header.stated = StatedTotals()

        for channel in Channel.allCases where channel != .time && channel != .beats {
            var totalBefore = 0
            if channel == .centimetres || channel == .calories {
                totalBefore = recording.growth(of: channel, over: 0..<rows.lowerBound) ?? 0
            }
            let values = recording[channel][rows].map { value in value.map { $0 - totalBefore } }
            part.recording[channel] = Column(values)
        }
        return part
    }
}
