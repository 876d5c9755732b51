import Physiology
import Quantities
import Sensors

/// What the chosen sources measured in one second.
struct MeasuredSecond {
    var values: [Metric: Double] = [:]
    var metres: Double?
    var kilocalories: Double?
    var beatIntervalSeconds: [Double] = []
    var isPowerEstimated = false
}

/// Keeps every source's values and picks one source for each metric. When it falls silent the next takes over.
struct SourceTable: Sendable {
    private struct Entry {
        let id: SourceID
        let isOnBike: Bool
        var tracks: [Metric: Track] = [:]
        var beatIntervalSeconds: [Double] = []
    }

    var preferred: [Metric: SourceID]
    /// In the order first heard, which settles ties the same way in a replay.
    private var entries: [Entry] = []
    private var distance = Tally(mostInAPacket: 200, mostInASecond: 25)
    private var energy = Tally(mostInAPacket: 20, mostInASecond: 1)

    init(preferred: [Metric: SourceID] = [:]) { self.preferred = preferred }

    mutating func add(_ reading: Reading, from id: SourceID, isOnBike: Bool, isHeld: Bool, at now: Instant) {
        let index = entries.firstIndex { $0.id == id } ?? entries.count
        if index == entries.count { entries.append(Entry(id: id, isOnBike: isOnBike)) }
        for (metric, value) in reading.values {
            if isHeld {
                entries[index].tracks[metric, default: Track(metric)].held(value, at: now)
            } else {
                entries[index].tracks[metric, default: Track(metric)].measured(value, at: now)
            }
        }
        // An odometer that never moves is not a source; the speed is used until it does.
        if let metres = reading.metresAdded { distance.count(metres, by: id, isProven: metres > 0, at: now) }
        if let kilocalories = reading.kilocaloriesAdded { energy.count(kilocalories, by: id, isProven: true, at: now) }
        entries[index].beatIntervalSeconds += reading.beatIntervalSeconds.filter { 0.2...3 ~= $0 }
    }

    mutating func remove(_ device: DeviceID) {
        entries.removeAll { $0.id.device == device }
        distance.disconnect(device)
        energy.disconnect(device)
    }

    mutating func removeAll() { self = SourceTable(preferred: preferred) }

    func value(_ metric: Metric, at now: Instant) -> Double? { chosen(metric, at: now)?.tracks[metric]?.value(at: now) }

    func source(of metric: Metric, at now: Instant) -> SourceID? { chosen(metric, at: now)?.id }

    /// Every source that could give the metric now, best first.
    func candidates(for metric: Metric, at now: Instant) -> [(source: SourceID, value: Double)] {
        ranked(metric, at: now).map { (entries[$0.index].id, $0.value) }
    }

    func isPowerFromSeparateMeter(at now: Instant) -> Bool {
        chosen(.power, at: now).map { !$0.isOnBike && !$0.id.isEstimate } ?? false
    }

    mutating func takeSecond(at now: Instant) -> MeasuredSecond {
        defer { clearTracks() }
        var second = MeasuredSecond()
        for metric in Metric.allCases {
            second.values[metric] = chosen(metric, at: now)?.tracks[metric]?.meanOfSecond(at: now)
        }
        second.isPowerEstimated = source(of: .power, at: now)?.isEstimate ?? false
        second.beatIntervalSeconds = chosen(.heartRate, at: now)?.beatIntervalSeconds ?? []
        second.metres = distance.takeSecond(from: source(of: .speed, at: now), rate: second.values[.speed])
        second.kilocalories = energy.takeSecond(
            from: source(of: .power, at: now),
            rate: second.values[.power].map { PowerSeries.kilocalories(kilojoules: $0.rounded() / 1000) })
        return second
    }

    /// Drops what was measured while the timer stood still.
    mutating func startSecond() {
        clearTracks()
        distance.rest()
        energy.rest()
    }

    private mutating func clearTracks() {
        for index in entries.indices {
            for metric in Metric.allCases { entries[index].tracks[metric]?.startSecond() }
            entries[index].beatIntervalSeconds = []
        }
    }

    /// A zero gives way to a source that moves: it may be a second bike standing by, or a sensor with no magnet.
    /// Only a power meter that has been ridden is believed at zero, because trainers show power while coasting.
    private func chosen(_ metric: Metric, at now: Instant) -> Entry? {
        let fresh = ranked(metric, at: now)
        let best =
            fresh.first { entries[$0.index].id == preferred[metric] }
            ?? fresh.first { index, value in
                value > 0
                    || (metric == .power && !entries[index].isOnBike && entries[index].tracks[metric]?.hasMoved == true)
            } ?? fresh.first
        return best.map { entries[$0.index] }
    }

    private func ranked(_ metric: Metric, at now: Instant) -> [(index: Int, value: Double)] {
        entries.indices.compactMap { index -> (rank: Int, index: Int, value: Double)? in
            let entry = entries[index]
            guard let value = entry.tracks[metric]?.value(at: now),
                let rank = entry.id.rank(for: metric, isOnBike: entry.isOnBike)
            else { return nil }
            return (rank, index, value)
        }
        .sorted { ($0.rank, $0.index) < ($1.rank, $1.index) }.map { ($0.index, $0.value) }
    }
}
