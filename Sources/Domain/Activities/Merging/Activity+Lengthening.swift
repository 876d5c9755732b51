import Physiology

extension Activity {
    /// One second of either record, with what each total gained in it.
    private struct Second {
        let unixTime: Int
        let sample: Sample
        var gains: [Channel: Int]
    }

    /// A shorter one says too little of how high the heart rate is in riding.
    private static let shortestRideToGoBySeconds = 300

    /// Adds what was ridden while only the other was recording: before this one, after it, or in its pauses.
    mutating func addRiding(onlyIn extra: Activity) {
        let rows = extra.rowsOfRiding(missedBy: self)
        guard !rows.isEmpty else { return }

        let othersSeconds = extra.seconds()
        let added = rows.map { Self.withEnergy(othersSeconds[$0]) }
        let all = (seconds() + added).sorted { $0.unixTime < $1.unixTime }
        let totals = Channel.totals.filter { readingCount(of: $0) > 0 }

        header.start = all.first?.unixTime ?? header.start
        recording = Self.recording(of: all, from: header.start, summing: totals)
        header.stated.metres = header.stated.metres.map { $0 + Self.gain(in: .centimetres, over: added) }
        header.stated.kilocalories = header.stated.kilocalories.map { $0 + Self.gain(in: .calories, over: added) }
    }

    /// Each stretch that the other lacks, from the first second of riding in it to the last.
    private func rowsOfRiding(missedBy other: Activity) -> [Int] {
        let matches = matchingRows(in: other)
        let missedStretches = recording.rows.split { matches[$0] != nil }

        let signsOfRiding = signsOfRiding(knownRiding: recording.rows.filter { matches[$0] != nil })
        // Unless both have one clock, a minute at either end may be the same riding.
        let doubtfulSeconds = isSameRecording(as: other, matches: matches) ? 0 : Self.mostClockErrorSeconds

        return missedStretches.flatMap { stretch -> [Int] in
            let ridden = signsOfRiding(Array(stretch))
            guard ridden.count > doubtfulSeconds, let first = ridden.first, let last = ridden.last else { return [] }
            return Array(first...last)
        }
    }

    /// Picks the rows of a stretch that show riding, by the best sign that this record gave during `knownRiding`.
    /// So a watch that stood beside an indoor bike is not taken at its word when it moves off afterwards.
    private func signsOfRiding(knownRiding: [Int]) -> (_ stretch: [Int]) -> [Int] {
        for sign in [Set(pedallingRows), Set(travellingRows)] where knownRiding.contains(where: sign.contains) {
            return { stretch in stretch.filter(sign.contains) }
        }
        guard knownRiding.count >= Self.shortestRideToGoBySeconds else { return { _ in [] } }
        return { stretch in workingRows(in: stretch, knownRiding: knownRiding) }
    }

    /// As a ride's own file is, which may have been written later than the ride was last saved.
    private func isSameRecording(as other: Activity, matches: [Int?]) -> Bool {
        guard header.start == other.header.start, readingCount(of: .power) > 0 else { return false }

        return matches.enumerated().allSatisfy { row, match in
            guard let match else { return true }
            return recording[.power][row] == other.recording[.power][match]
        }
    }

    private func seconds() -> [Second] {
        var totals: [Channel: Int] = [:]
        return recording.samples.enumerated().map { row, sample in
            var gains: [Channel: Int] = [:]
            for channel in Channel.totals {
                guard let total = sample.values[channel] else { continue }
                gains[channel] = total - totals[channel, default: 0]
                totals[channel] = total
            }
            return Second(unixTime: unixTime(at: row), sample: sample, gains: gains)
        }
    }

    /// Few files have energy by the second, so it is worked out from the power.
    private static func withEnergy(_ second: Second) -> Second {
        guard second.gains[.calories] == nil, let watts = second.sample.values[.power] else { return second }
        guard (0...PowerSeries.humanLimit).contains(watts) else { return second }

        var completed = second
        let kilocalories = PowerSeries.kilocalories(kilojoules: Double(watts) / 1000)
        completed.gains[.calories] = Channel.calories.stored(fromMeasurement: kilocalories)
        return completed
    }

    /// In the channel's everyday unit.
    private static func gain(in channel: Channel, over seconds: [Second]) -> Double {
        channel.measurement(fromStored: seconds.compactMap { $0.gains[channel] }.reduce(0, +))
    }

    /// A total that is not summed is left out, since it would hold only a part of the ride.
    private static func recording(of seconds: [Second], from start: Int, summing summed: [Channel]) -> Recording {
        var totals: [Channel: Int] = [:]
        let samples = seconds.map { second in
            for channel in summed {
                totals[channel, default: 0] += second.gains[channel] ?? 0
            }

            var sample = second.sample
            sample.values[.time] = second.unixTime - start
            for channel in Channel.totals {
                sample.values[channel] = totals[channel]
            }
            return sample
        }
        return Recording(samples)
    }
}
