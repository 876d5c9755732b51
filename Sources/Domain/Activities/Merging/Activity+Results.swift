import Quantities

extension Activity {
    /// Takes from the Logbook's results of it only what its samples lack. Their watts come from the mean pace, and
    /// are too low whenever the effort varied.
    mutating func complete(fromResults results: [Activity]) {
        guard !results.isEmpty else { return }
        let totals = results.map(\.header.stated)
        let workSeconds = totals.compactMap(\.workSeconds).reduce(0, +)
        func mean(_ value: (StatedTotals) -> Double?) -> Double? {
            let weighted = totals.compactMap { total in value(total).map { $0 * (total.workSeconds ?? 0) } }
            return weighted.count == totals.count ? weighted.reduce(0, +) / workSeconds : nil
        }

        let wasCutShort = Double(recording.count) * 1.25 + Double(Self.mostClockErrorSeconds) < workSeconds
        if wasCutShort {
            addSeconds(of: results)
        }
        if !hasDistance || wasCutShort {
            header.stated.metres = totals.compactMap(\.metres).reduce(0, +)
            header.stated.kilocalories = mean(\.kilocalories).map { _ in totals.compactMap(\.kilocalories).reduce(0, +)
            }
        }
        if readingCount(of: .power) == 0 {
            header.stated.meanPower = mean(\.meanPower)
            header.stated.workSeconds = workSeconds
        }
        header.stated.meanCadence = header.stated.meanCadence ?? mean(\.meanCadence)
        header.stated.meanHeartRate = header.stated.meanHeartRate ?? mean(\.meanHeartRate)
        header.stated.dragFactor = header.stated.dragFactor ?? totals.compactMap(\.dragFactor).last
    }

    /// They hold only the time. The running totals go, since they would hold only a part of it.
    private mutating func addSeconds(of results: [Activity]) {
        var samplesByTime: [Int: Sample] = [:]
        for activity in results + [self] {
            for (row, sample) in activity.recording.samples.enumerated() {
                samplesByTime[activity.unixTime(at: row)] = sample
            }
        }

        let start = samplesByTime.keys.min() ?? header.start
        header.start = start
        recording = Recording(
            samplesByTime.sorted { $0.key < $1.key }.map { time, sample in
                var moved = sample
                moved.values[.time] = time - start
                for channel in Channel.totals {
                    moved.values[channel] = nil
                }
                return moved
            }
        )
    }
}
