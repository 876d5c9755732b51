import Quantities

/// What shows that someone was riding, and had not merely left a device running.
extension Activity {
    /// Less than this is no more than a position drifts.
    private static let driftCentimetresPerSecond = 100
    /// Some devices count distance in coarse steps.
    private static let secondsOfSpeed = 30
    private static let longestStopInTripSeconds = 120
    /// In metres a second, over a whole trip. Slower is pushing the bike, and faster is a car.
    static let ridingSpeeds = 2.0...13.0

    private static let shortestEffortSeconds = 600
    private static let lowestWorkingHeartRate = 100.0
    /// Of the heart rate during the riding that is known.
    private static let lowestWorkingShare = 0.9

    /// Zeros do not count: a channel of zeros is a sensor that was never there.
    func readingCount(of channel: Channel) -> Int {
        recording[channel].values.count { $0 != Column.absent && $0 != 0 }
    }

    var pedallingRows: [Int] {
        let power = recording[.power]
        let cadence = recording[.cadence]
        return recording.rows.filter { (power[$0] ?? 0) > 0 || (cadence[$0] ?? 0) > 0 }
    }

    /// Those in which it moved, on trips that were made under the person's own power.
    var travellingRows: [Int] {
        var trips: [[Int]] = []
        for row in movingRows {
            if let last = trips.last?.last, row - last <= Self.longestStopInTripSeconds {
                trips[trips.count - 1].append(row)
            } else {
                trips.append([row])
            }
        }
        return trips.filter(isUnderOwnPower).flatMap { $0 }
    }

    /// The whole minutes of `stretch` in which the heart worked as it did over `knownRiding`, if they come to ten.
    func workingRows(in stretch: [Int], knownRiding: [Int]) -> [Int] {
        guard let usual = meanHeartRate(over: knownRiding) else { return [] }
        let lowest = max(Self.lowestWorkingHeartRate, usual * Self.lowestWorkingShare)

        let minutes = stride(from: 0, to: stretch.count, by: 60).map { Array(stretch[$0...].prefix(60)) }
        let working = minutes.filter { (meanHeartRate(over: $0) ?? 0) >= lowest }.flatMap { $0 }
        // A sensor that has lost its wearer repeats its last reading.
        let isStuck = Set(working.compactMap { recording[.heartRate][$0] }).count == 1
        return working.count >= Self.shortestEffortSeconds && !isStuck ? working : []
    }

    private var movingRows: [Int] {
        let distances = recording[.centimetres]
        return recording.rows.filter { row in
            let earlierRow = max(0, row - Self.secondsOfSpeed)
            guard let now = distances[row], let earlier = distances[earlierRow] else { return false }
            return now - earlier > (row - earlierRow) * Self.driftCentimetresPerSecond
        }
    }

    private func isUnderOwnPower(_ trip: [Int]) -> Bool {
        guard let first = trip.first, let last = trip.last else { return false }

        let centimetres = recording.growth(of: .centimetres, over: first..<last + 1) ?? 0
        let speed = Channel.centimetres.measurement(fromStored: centimetres) / Double(trip.count)
        return header.sport == .cycling ? Self.ridingSpeeds.contains(speed) : speed <= Self.ridingSpeeds.upperBound
    }

    private func meanHeartRate(over rows: [Int]) -> Double? {
        let column = recording[.heartRate]
        let readings = rows.compactMap { column[$0] }.filter { $0 > 0 }
        guard !readings.isEmpty else { return nil }
        return Double(readings.reduce(0, +)) / Double(readings.count)
    }
}
