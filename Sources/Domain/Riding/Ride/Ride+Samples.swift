import Activities
import Quantities
import Routes
import Sensors

extension Ride {
    private static let altitudeUnitsPerMetre = 5.0

    /// What is recorded of a second that `progress` has been given already.
    func sample(of second: MeasuredSecond, time: Int) -> Sample {
        func whole(_ value: Double?, times scale: Double = 1) -> Int? {
            value.map { Int(rounding: $0 * scale) }
        }

        let speed = progress.journey?.speed ?? second.values[.speed]
        let spot = plan.course.flatMap { progress.journey?.position(on: $0) }
        let stepIndex = step == nil ? nil : progress.position.index
        return Sample(
            [
                .time: time,
                .power: whole(second.values[.power]),
                .cadence: whole(second.values[.cadence]),
                .heartRate: whole(second.values[.heartRate]),
                .millimetresPerSecond: whole(speed, times: 1000),
                .latitude: whole(spot?.place?.latitude, times: Channel.semicirclesPerDegree),
                .longitude: whole(spot?.place?.longitude, times: Channel.semicirclesPerDegree),
                .altitude: whole(spot?.elevation, times: Self.altitudeUnitsPerMetre),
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
