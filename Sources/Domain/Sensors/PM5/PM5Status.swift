import ByteCoding
import Quantities

// The three packets that a monitor sends on a timer. Their times, distances and calories restart at each interval.

struct PM5GeneralStatus {
    private static let inactive = 0
    private static let waitingToBegin = 0
    /// Under way, timed work and distance work.
    private static let workStates: Set = [1, 4, 5]
    /// Rest, work turning to rest, finished and logged.
    private static let statesPastWork: Set = [3, 8, 9, 10, 12]

    let elapsedSeconds: Double
    let metres: Double
    let workoutType: Int
    let intervalType: Int
    let workoutState: Int
    let rowingState: Int
    let strokeState: Int
    /// Updated late and in jumps, so it is no odometer.
    let totalWorkMetres: Int
    /// Hundredths of a second, metres or kilocalories, as `workoutLengthKind` says.
    let workoutLength: Int
    let workoutLengthKind: Int
    /// Zero until it has been measured.
    let dragFactor: Int

    init(_ cursor: inout ByteCursor) throws(Truncated) {
        elapsedSeconds = try cursor.uint24().hundredths
        metres = try cursor.uint24().tenths
        workoutType = try cursor.uint8()
        intervalType = try cursor.uint8()
        workoutState = try cursor.uint8()
        rowingState = try cursor.uint8()
        strokeState = try cursor.uint8()
        totalWorkMetres = try cursor.uint24()
        workoutLength = try cursor.uint24()
        workoutLengthKind = try cursor.uint8()
        dragFactor = try cursor.uint8()
    }

    var isWaitingToBegin: Bool { workoutState == Self.waitingToBegin }
    var isInWork: Bool { Self.workStates.contains(workoutState) }
    var isPastWork: Bool { Self.statesPastWork.contains(workoutState) }

    /// Also false for a second or so at each new interval, even in mid-effort.
    var isActive: Bool { rowingState != Self.inactive }
}

struct PM5AdditionalStatus {
    private static let noHeartRate = 0xFF

    let elapsedSeconds: Double
    let metresPerSecond: Double
    /// Crank revolutions a minute on a BikeErg.
    let strokeRate: Int
    /// From a strap that is paired with the monitor.
    let heartRate: Int?
    /// For 500 metres, on every machine.
    let paceSeconds: Double
    let averagePaceSeconds: Double
    let restMetres: Int
    /// Counts down.
    let restSeconds: Double
    /// Only when multiplexed.
    let averagePower: Int?
    /// Old firmware leaves it out.
    let machineType: Int?

    init(_ cursor: inout ByteCursor, isMultiplexed: Bool) throws(Truncated) {
        elapsedSeconds = try cursor.uint24().hundredths
        metresPerSecond = try cursor.uint16().thousandths
        strokeRate = try cursor.uint8()
        heartRate = try cursor.uint8().unless(0, Self.noHeartRate)
        paceSeconds = try cursor.uint16().hundredths
        averagePaceSeconds = try cursor.uint16().hundredths
        restMetres = try cursor.uint16()
        restSeconds = try cursor.uint24().hundredths
        averagePower = try isMultiplexed ? cursor.uint16() : nil
        machineType = try? cursor.uint8()
    }

    var isBikeErg: Bool {
        machineType.map(Sport.init(pm5MachineType:)) == .cycling
    }
}

/// Concept2 calls it "additional status 2".
struct PM5SplitStatus {
    /// That field only repeats the total.
    private static let splitCaloriesSize = 2

    let elapsedSeconds: Double
    let intervalCount: Int
    /// Left out when multiplexed.
    let averagePower: Int?
    let kilocalories: Int
    let splitPaceSeconds: Double
    let splitPower: Int
    let lastSplitSeconds: Double
    let lastSplitMetres: Int

    init(_ cursor: inout ByteCursor, isMultiplexed: Bool) throws(Truncated) {
        elapsedSeconds = try cursor.uint24().hundredths
        intervalCount = try cursor.uint8()
        averagePower = try isMultiplexed ? nil : cursor.uint16()
        kilocalories = try cursor.uint16()
        splitPaceSeconds = try cursor.uint16().hundredths
        splitPower = try cursor.uint16()
        try cursor.skip(Self.splitCaloriesSize)
        // Concept2 documents tenths, but monitors send hundredths.
        lastSplitSeconds = try cursor.uint24().hundredths
        lastSplitMetres = try cursor.uint24()
    }
}
