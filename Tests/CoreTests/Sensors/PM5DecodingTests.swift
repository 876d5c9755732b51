import Sensors
import Testing

/// A monitor whose packets carry only what a test is about.
private struct Monitor {
    static let bikeErg = "C0"
    static let rower = "00"

    var machineType = Monitor.bikeErg
    var probe = SensorProbe("CE060031")

    @discardableResult
    mutating func general(decimetres: Int = 0, isActive: Bool = true, at seconds: Double = 0) -> Reading? {
        let distance = Packet.field(decimetres, size: 3)
        let state = isActive ? "01" : "00"
        return probe.receive("000000 \(distance) 00 00 00 \(state) 00 000000 000000 00 00", at: seconds)
    }

    /// Always 7.5 m/s at 85 rpm: a monitor repeats these after a stop.
    @discardableResult
    mutating func additional(heartRate: String = "FF", at seconds: Double = 0) -> Reading? {
        let hex = "000000 4C1D 55 \(heartRate) 0000 0000 0000 000000 \(machineType)"
        return probe.receive(hex, from: "CE060032", at: seconds)
    }

    mutating func split(kilocalories: Int) -> Reading? {
        let energy = Packet.field(kilocalories, size: 2)
        return probe.receive("000000 00 0000 \(energy) 0000 0000 0000 000000 000000", from: "CE060033")
    }

    @discardableResult
    mutating func stroke(watts: Int = 200, count: Int = 1, at seconds: Double = 0) -> Reading? {
        let hex = "000000 \(Packet.field(watts, size: 2)) 0000 \(Packet.field(count, size: 2)) 000000 000000"
        return probe.receive(hex, from: "CE060036", at: seconds)
    }

    /// Both status packets, twice a second.
    mutating func keepReporting(from start: Double, through end: Double, isActive: Bool = true) {
        for seconds in stride(from: start, through: end, by: 0.5) {
            general(isActive: isActive, at: seconds)
            additional(at: seconds)
        }
    }
}

@Suite struct PM5DecodingTests {
    private let moving = Reading(cadence: 85, speed: 7.5)
    private let stopped = Reading(cadence: 0, speed: 0)

    @Test(
        arguments: [
            ([5000, 5040, 5040, 5100], [0, 4, 0, 6]),  // Found in mid-workout.
            ([5000, 5040, 0, 30], [0, 4, 0, 3]),  // A new interval.
            ([5000, 5040, 15, 45], [0, 4, 1.5, 3]),  // A new interval, first seen some way in.
        ] as [([Int], [Double])])
    func distanceCountsFromABaselineAndThroughARestart(decimetres: [Int], metresAdded: [Double?]) {
        var monitor = Monitor()
        let added = decimetres.map { monitor.general(decimetres: $0)?.metresAdded }
        #expect(added == metresAdded)
    }

    @Test func energyCountsFromABaselineAndThroughARestart() {
        var monitor = Monitor()
        #expect(monitor.split(kilocalories: 254)?.kilocaloriesAdded == 0)
        #expect(monitor.split(kilocalories: 257)?.kilocaloriesAdded == 3)
        #expect(monitor.split(kilocalories: 1)?.kilocaloriesAdded == 1)
    }

    @Test func distanceCoveredInADropoutIsCounted() {
        var monitor = Monitor()
        monitor.general(decimetres: 5000, at: 0)
        monitor.probe.reconnect()
        #expect(monitor.general(decimetres: 5800, at: 10)?.metresAdded == 80)
    }

    @Test(arguments: ["00", "FF"])
    func aMarkerIsNoHeartRate(marker: String) {
        var monitor = Monitor()
        #expect(monitor.additional(heartRate: marker) == moving)
    }

    @Test func aPacketOfZerosIsNoStroke() {
        var monitor = Monitor()
        #expect(monitor.stroke(watts: 0, count: 0) == nil)
        #expect(monitor.stroke(watts: 0, count: 1) == Reading(power: 0))
    }

    @Test(arguments: [("C0", 3), ("CF", 3), ("00", 6), ("80", 6), ("", 6)] as [(String, Double)])
    func effortEndsWhenStrokesCease(machineType: String, secondsToStop: Double) {
        var monitor = Monitor(machineType: machineType)
        monitor.stroke(at: 0)
        monitor.keepReporting(from: 0, through: secondsToStop - 0.5)
        #expect(monitor.probe.held(at: secondsToStop - 0.1) == Reading(power: 200))
        #expect(monitor.additional(at: secondsToStop - 0.1) == moving)
        #expect(monitor.probe.held(at: secondsToStop)?[.power] == 0)
        #expect(monitor.additional(at: secondsToStop) == stopped)
    }

    @Test func theLastStrokeLastsAsLongAsTheOneBefore() {
        var monitor = Monitor()
        monitor.stroke(at: 0)
        monitor.stroke(at: 0.7)
        monitor.keepReporting(from: 1, through: 4)
        #expect(monitor.probe.held(at: 4)?.effortEndedAt == Packet.time(1.4))
    }

    @Test func twoSecondsOfInactivityAreAStop() {
        var monitor = Monitor(machineType: Monitor.rower)
        monitor.stroke(at: 0)
        monitor.keepReporting(from: 1, through: 2.5, isActive: false)
        #expect(monitor.additional(at: 2.9) == moving)
        #expect(monitor.additional(at: 3) == stopped)
    }

    @Test func aMonitorFoundAtRestShowsNoCadence() {
        var monitor = Monitor()
        monitor.general(isActive: false)
        #expect(monitor.additional() == stopped)
    }

    @Test func aDropoutIsMissingValuesAndNoStop() {
        var monitor = Monitor()
        monitor.stroke(at: 0)
        monitor.keepReporting(from: 0, through: 1)
        #expect(monitor.probe.held(at: 5) == nil)
        #expect(monitor.additional(at: 10) == moving)
        #expect(monitor.probe.held(at: 10) == Reading())
    }
}
