extension ActivityHeader {
    var hasUsualTitle: Bool { title == usualTitle }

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
}

extension Activity {
    /// The channels in which one record's reading can stand in for the other's.
    private static let fillableChannels: [Channel] = [
        .power, .cadence, .heartRate, .millimetresPerSecond, .latitude, .longitude, .altitude,
    ]
    private static let broadcastChannels: [Channel] = [.power, .cadence, .millimetresPerSecond]

    /// This record, with its gaps filled from another of the same activity, and with the riding that only that one has.
    public func merging(_ extra: Activity) -> Activity {
        var merged = self
        merged.fillReadings(from: extra)
        merged.addRiding(onlyIn: extra)
        if !merged.hasDistance {
            merged.takeDistance(from: extra)
        }
        merged.completeHeader(from: extra, asItWas: self)
        return merged
    }

    var hasDistance: Bool { readingCount(of: .centimetres) > 0 || header.stated.metres != nil }

    private mutating func fillReadings(from extra: Activity) {
        let matches = matchingRows(in: extra)
        // A gap in measured power is better left than filled with a guess.
        let refusesPower = extra.header.hasEstimatedPower && !header.hasEstimatedPower && readingCount(of: .power) > 0
        for channel in Self.fillableChannels where extra.readingCount(of: channel) > 0 {
            guard channel != .power || !refusesPower else { continue }
            fillGaps(in: channel, from: extra.recording[channel], matches: matches)
        }
    }

    private mutating func completeHeader(from extra: Activity, asItWas original: Activity) {
        if readingCount(of: .heartRate) == 0, header.stated.meanHeartRate == nil {
            header.stated.meanHeartRate = extra.header.stated.meanHeartRate
        }
        header.stated.ftp = header.stated.ftp ?? extra.header.stated.ftp
        header.stated.dragFactor = header.stated.dragFactor ?? extra.header.stated.dragFactor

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
        for gap in column.indices.split(whereSeparator: { column[$0] != nil }) {
            let readings = gap.map { row in matches[row].flatMap { extra[$0] } }
            guard !isEchoOfOwnSilence(readings, in: channel) else { continue }
            for (row, reading) in zip(gap, readings) {
                column.set(reading, at: row)
            }
        }
        recording[channel] = column
    }

    /// For what its bike does not give, paincave tells a watch zeros. A second meter would mostly show riding.
    private func isEchoOfOwnSilence(_ readings: [Int?], in channel: Channel) -> Bool {
        guard header.origin == .live, Self.broadcastChannels.contains(channel) else { return false }
        let zeros = readings.count { $0 == 0 }
        return zeros > 0 && zeros * 2 >= readings.count { $0 != nil }
    }

    /// Distance is taken whole or not at all, since two devices count from different starts.
    private mutating func takeDistance(from extra: Activity) {
        let matches = matchingRows(in: extra)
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
}
