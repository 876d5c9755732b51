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
    var dragFactor: Int?
    var hasMonitorEndedInterval = false
}

/// Keeps every source's values and picks one source for each metric. When it falls silent the next takes over.
struct SourceTable: Sendable {
    private struct Entry {
        let id: SourceID
        let isOnBike: Bool
        var tracks: [Metric: Track] = [:]
        var beatIntervalSeconds: [Double] = []
    }

    /// An entry that has a fresh value for some metric.
    private struct Candidate {
        let index: Int
        let rank: Int
        let value: Double

        func isBetter(than other: Candidate) -> Bool {
            rank == other.rank ? index < other.index : rank < other.rank
        }
    }

    private static let believableBeatSeconds = 0.2...3.0

    var preferred: [Metric: SourceID]
    /// In the order first heard, which settles ties the same way in a replay.
    private var entries: [Entry] = []
    private var metres = Tally(mostInAPacket: 200, mostInASecond: 25)
    private var kilocalories = Tally(mostInAPacket: 20, mostInASecond: 1)

    private var dragFactor: Int?
    private var hasMonitorEndedInterval = false

    init(preferred: [Metric: SourceID] = [:]) {
        self.preferred = preferred
    }

    mutating func add(_ report: SourceReport, at now: Instant) {
        let reading = report.reading
        let index = indexOfEntry(for: report)
        for (metric, value) in reading.values {
            if report.isHeld {
                entries[index].tracks[metric, default: Track(metric)].hold(value, at: now)
            } else {
                entries[index].tracks[metric, default: Track(metric)].measure(value, at: now)
            }
        }
        if let added = reading.metresAdded {
            // An odometer that never moves is not a source; the speed is used until it does.
            metres.count(added, by: report.source, isProven: added > 0, at: now)
        }
        if let added = reading.kilocaloriesAdded {
            kilocalories.count(added, by: report.source, isProven: true, at: now)
        }
        dragFactor = reading.dragFactor ?? dragFactor
        hasMonitorEndedInterval = hasMonitorEndedInterval || reading.endsInterval
        entries[index].beatIntervalSeconds += reading.beatIntervalSeconds.filter(Self.believableBeatSeconds.contains)
    }

    mutating func remove(_ device: DeviceID) {
        entries.removeAll { $0.id.device == device }
        metres.disconnect(device)
        kilocalories.disconnect(device)
    }

    /// Keeps only the rider's preferences.
    mutating func removeAll() {
        self = SourceTable(preferred: preferred)
    }

    // MARK: The moment

    func value(_ metric: Metric, at now: Instant) -> Double? {
        chosenEntry(for: metric, at: now)?.tracks[metric]?.value(at: now)
    }

    func source(of metric: Metric, at now: Instant) -> SourceID? {
        chosenEntry(for: metric, at: now)?.id
    }

    /// Every source that could give the metric now, best first.
    func candidates(for metric: Metric, at now: Instant) -> [SourceValue] {
        rankedCandidates(for: metric, at: now).map { SourceValue(source: entries[$0.index].id, value: $0.value) }
    }

    func bikeReading(at now: Instant) -> BikeReading {
        let power = chosenEntry(for: .power, at: now)?.tracks[.power]
        var reading = BikeReading()
        reading.watts = power?.value(at: now)
        reading.powerMeasuredAt = power?.measuredAt
        reading.cadence = value(.cadence, at: now)
        reading.metresPerSecond = value(.speed, at: now)
        return reading
    }

    func isPowerFromSeparateMeter(at now: Instant) -> Bool {
        guard let entry = chosenEntry(for: .power, at: now) else { return false }
        return !entry.isOnBike && !entry.id.isEstimate
    }

    // MARK: The second

    /// An odometer has moved in it.
    var hasCountedMetres: Bool { metres.hasCounted }

    /// Ends the present second, and starts the next.
    mutating func takeSecond(at now: Instant) -> MeasuredSecond {
        var second = MeasuredSecond()
        for metric in Metric.allCases {
            second.values[metric] = chosenEntry(for: metric, at: now)?.tracks[metric]?.meanOfSecond(at: now)
        }
        second.beatIntervalSeconds = chosenEntry(for: .heartRate, at: now)?.beatIntervalSeconds ?? []
        second.metres = metres.takeSecond(from: source(of: .speed, at: now), rate: second.values[.speed])

        let powerSource = source(of: .power, at: now)
        let burnRate = second.values[.power].map(Self.kilocaloriesPerSecond)
        second.kilocalories = kilocalories.takeSecond(from: powerSource, rate: burnRate)
        second.isPowerEstimated = powerSource?.isEstimate ?? false
        second.dragFactor = dragFactor
        second.hasMonitorEndedInterval = hasMonitorEndedInterval

        clearTracks()
        return second
    }

    /// Drops what was measured while the timer stood still.
    mutating func startSecond() {
        clearTracks()
        metres.rest()
        kilocalories.rest()
    }

    /// From whole watts, as the sample holds them.
    private static func kilocaloriesPerSecond(atWatts watts: Double) -> Double {
        PowerSeries.kilocalories(kilojoules: watts.rounded() / 1000)
    }

    private mutating func clearTracks() {
        hasMonitorEndedInterval = false
        for index in entries.indices {
            for metric in Metric.allCases {
                entries[index].tracks[metric]?.startSecond()
            }
            entries[index].beatIntervalSeconds = []
        }
    }

    // MARK: Choosing

    /// Adds an entry for a source that is heard for the first time.
    private mutating func indexOfEntry(for report: SourceReport) -> Int {
        if let index = entries.firstIndex(where: { $0.id == report.source }) {
            return index
        }
        entries.append(Entry(id: report.source, isOnBike: report.isOnBike))
        return entries.count - 1
    }

    private func chosenEntry(for metric: Metric, at now: Instant) -> Entry? {
        let candidates = rankedCandidates(for: metric, at: now)
        if let wanted = preferred[metric], let picked = candidates.first(where: { entries[$0.index].id == wanted }) {
            return entries[picked.index]
        }
        let believed = candidates.first { isBelieved($0, for: metric) }
        guard let best = believed ?? candidates.first else { return nil }
        return entries[best.index]
    }

    /// A zero gives way to a source that moves: it may be a second bike standing by, or a sensor with no magnet.
    /// Only a power meter that has been ridden is believed at zero, because trainers show power while coasting.
    private func isBelieved(_ candidate: Candidate, for metric: Metric) -> Bool {
        if candidate.value > 0 {
            return true
        }
        let entry = entries[candidate.index]
        let isMeter = metric == .power && !entry.isOnBike
        return isMeter && entry.tracks[metric]?.hasMoved == true
    }

    private func rankedCandidates(for metric: Metric, at now: Instant) -> [Candidate] {
        var candidates: [Candidate] = []
        for (index, entry) in entries.enumerated() {
            guard let value = entry.tracks[metric]?.value(at: now) else { continue }
            guard let rank = entry.id.rank(for: metric, isOnBike: entry.isOnBike) else { continue }
            candidates.append(Candidate(index: index, rank: rank, value: value))
        }
        candidates.sort { $0.isBetter(than: $1) }
        return candidates
    }
}
