import Quantities

/// A device's running count of distance. It may begin above zero, start again at each lap, or give a bad reading.
struct Odometer {
    struct Reading {
        let time: Int
        let centimetres: Int
    }

    /// 360 km/h. A distance that grows faster has jumped.
    private static let mostCentimetresPerSecond = 10_000
    /// 108 km/h. A first reading above what this gives was not covered in this activity.
    private static let mostCentimetresPerSecondAtStart = 3000
    /// A smaller fall is a device's correction of itself, which it soon makes up.
    private static let largestCorrectionCentimetres = 10_000
    /// A distance that is back on course this soon only had bad readings.
    private static let longestFaultSeconds = 10
    private static let longestFaultReadings = 10
    /// A count that falls at one reading in this many is no running count.
    private static let readingsPerFallOfNoise = 4
    private static let fewestFallsOfNoise = 10

    /// In the order in which they were taken.
    let readings: [Reading]

    /// Some programs write each record's own few metres in the odometer's place.
    var isNoise: Bool {
        let falls = zip(readings, readings.dropFirst()).count { earlier, later in
            later.centimetres < earlier.centimetres && later.centimetres > 0
        }
        return falls >= Self.fewestFallsOfNoise && falls * Self.readingsPerFallOfNoise > readings.count
    }

    /// For each reading, the centimetres gained since `startTime`. Nil for a bad reading.
    func gains(since startTime: Int, statedCentimetres: Int?) -> [Int?] {
        guard let first = readings.first else { return [] }
        let startsAtZero = startsAtZero(at: startTime, statedCentimetres: statedCentimetres)
        var gained = startsAtZero ? first.centimetres : 0
        // Some devices count in coarse steps, so this keeps the time at which the count last changed.
        var last = first
        return readings.indices.map { index in
            let reading = readings[index]
            if reading.centimetres == last.centimetres { return gained }
            guard let gain = gain(at: index, since: last) else { return nil }
            gained += gain
            last = reading
            return gained
        }
    }

    private func gain(at index: Int, since last: Reading) -> Int? {
        let reading = readings[index]
        // After a long stand, the time since the last change would excuse any spike.
        let isSpike = index > 0 && !Self.can(reading, follow: readings[index - 1]) && fallsBack(after: index, to: last)
        if isSpike { return nil }
        if Self.can(reading, follow: last) {
            return reading.centimetres - last.centimetres
        }
        // A device writes zero while it has no signal. If it has started again, the next reading shows it.
        if reading.centimetres == 0 || returns(to: last, after: index) { return nil }
        let zero = Reading(time: last.time, centimetres: 0)
        let hasRestarted = reading.centimetres < last.centimetres / 2 && Self.can(reading, follow: zero)
        if hasRestarted { return reading.centimetres }
        let isCorrection = (1...Self.largestCorrectionCentimetres).contains(last.centimetres - reading.centimetres)
        return isCorrection ? nil : 0
    }

    private func returns(to last: Reading, after index: Int) -> Bool {
        let deadline = readings[index].time + Self.longestFaultSeconds
        let next = readings[(index + 1)...].prefix(Self.longestFaultReadings)
        return next.contains { $0.time <= deadline && Self.can($0, follow: last) }
    }

    private func fallsBack(after index: Int, to last: Reading) -> Bool {
        let next = readings[(index + 1)...].prefix(Self.longestFaultReadings)
        return next.contains { $0.centimetres >= last.centimetres && $0.centimetres < readings[index].centimetres }
    }

    private static func can(_ reading: Reading, follow earlier: Reading) -> Bool {
        let seconds = abs(reading.time - earlier.time) + 1
        return (0...seconds * mostCentimetresPerSecond).contains(reading.centimetres - earlier.centimetres)
    }

    /// Whether the first reading was itself covered in this activity, and not in the leg or the cropped part before it.
    private func startsAtZero(at startTime: Int, statedCentimetres: Int?) -> Bool {
        guard let first = readings.first, let last = readings.last else { return true }
        let seconds = first.time - startTime + 1
        if first.centimetres <= seconds * Self.mostCentimetresPerSecondAtStart { return true }
        guard let statedCentimetres else { return false }
        let errorWithIt = abs(last.centimetres - statedCentimetres)
        let errorWithoutIt = abs(last.centimetres - first.centimetres - statedCentimetres)
        return errorWithIt < min(errorWithoutIt, first.centimetres)
    }
}

extension ActivityFile {
    /// Puts in the place of the odometer's readings what it had gained by each. Where it tells nothing, they are
    /// dropped, so that the stated total serves.
    ///
    /// - Parameters:
    ///   - written: The usable records, in the order of the file.
    ///   - byTime: The same, in order of time.
    mutating func keepDistanceGained(written: [Int], byTime: [Int]) {
        guard let cells = columns[.centimetres]?.values, let firstRecord = byTime.first else { return }
        var measured = byTime
        measured.removeAll { cells[$0] < 0 }
        // Records that were only written out of order are sound once sorted.
        let risesWithTime = zip(measured, measured.dropFirst()).allSatisfy { cells[$0] <= cells[$1] }
        let taken = risesWithTime ? measured : written.filter { cells[$0] >= 0 }
        let odometer = Odometer(readings: taken.map { Odometer.Reading(time: times[$0], centimetres: Int(cells[$0])) })

        let stated = header.stated.metres.map(Channel.centimetres.stored(fromMeasurement:))
        let gains = odometer.gains(since: times[firstRecord], statedCentimetres: stated)
        let neverMoved = !gains.contains { ($0 ?? 0) > 0 }
        if odometer.isNoise || (neverMoved && stated != nil) {
            columns[.centimetres] = nil
            return
        }
        // They are dealt out in order of time, so that distance never falls even where a record's time is wrong.
        var distances = Column(repeating: nil, count: cells.count)
        for (record, gain) in zip(measured, gains) {
            distances.set(gain, at: record)
        }
        columns[.centimetres] = distances
    }
}
