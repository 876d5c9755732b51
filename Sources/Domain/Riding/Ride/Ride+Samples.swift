import Activities
import Quantities
import Routes
import Sensors

extension Ride {
    /// The sample to record for a second. Add the second to `progress` first: the totals and the place come from there.
    func sample(of second: MeasuredSecond, time: Int) -> Sample {
        func stored(_ measurement: Double?, in channel: Channel) -> Int? {
            measurement.map(channel.stored(fromMeasurement:))
        }

        let speed = progress.journey?.speed ?? second.values[.speed]
        let spot = plan.course.flatMap { progress.journey?.position(on: $0) }
        let stepIndex = step == nil ? nil : progress.position.index
        return Sample(
            [
                .time: time,
                .power: stored(second.values[.power], in: .power),
                .cadence: stored(second.values[.cadence], in: .cadence),
                .heartRate: stored(second.values[.heartRate], in: .heartRate),
                .millimetresPerSecond: stored(speed, in: .millimetresPerSecond),
                .latitude: stored(spot?.place?.latitude, in: .latitude),
                .longitude: stored(spot?.place?.longitude, in: .longitude),
                .altitude: stored(spot?.elevation, in: .altitude),
                .centimetres: progress.centimetres,
                .calories: progress.calories,
                .targetPower: target?.value,
                .lap: progress.lap,
                .step: stepIndex,
            ],
            beatIntervals: second.beatIntervalSeconds.map { Int(rounding: $0 * 1000) }
        )
    }
}

extension Recording {
    /// Takes the effort out of the last `seconds`, but out of no row before `earliestRow`.
    ///
    /// A row that was partly ridden keeps that part of its power, and its cadence. Returns the rows gone over.
    mutating func removeEffort(fromLast seconds: Double, notBefore earliestRow: Int) -> [Sample] {
        let firstRow = Swift.max(count - Int(rounding: seconds.rounded(.up)), earliestRow)
        for row in firstRow..<count {
            let partRidden = (Double(count - row) - seconds).clamped(to: 0...1)
            scale(.power, at: row, by: partRidden)
            if partRidden == 0 {
                scale(.cadence, at: row, by: 0)
            }
        }
        return samples(from: firstRow)
    }

    private mutating func scale(_ channel: Channel, at row: Int, by factor: Double) {
        let scaled = self[channel][row].map { Int(rounding: Double($0) * factor) }
        set(channel, at: row, to: scaled)
    }
}
