import Activities
import ByteCoding
import LiveRide
import Quantities
import Sensors
import Testing
import TrainingStore

/// A live hub, and a BikeErg that turns at 80 rpm and covers 8 m and a quarter of a kilocalorie in each second ridden.
private final class BikeErg {
    enum Link { case up, silent, down }

    let home: Home
    let hub: Hub
    private let radio = ScriptedRadio()
    private var (quarters, ridden, link) = (0, 0, Link.down)

    init() throws {
        home = try Home()
        hub = try home.hub(radio: radio)
        try hub.open(RideOrder(person: home.logbook().person))
    }

    var summary: Summary {
        let recording = hub.ride?.recording ?? Recording()
        return Summariser(recording, ftp: nil).summary(of: 0..<recording.count)
    }

    func ride(_ seconds: Int, watts: Int, _ link: Link = .up) {
        if link == .down { radio.say(.disconnected("pm5")) }
        if self.link == .down, link != .down { radio.say(.connected("pm5", characteristics: ["CE060031"])) }
        self.link = link
        for _ in 0..<seconds * 4 {
            hub.pass(seconds: 0.25)
            (quarters, ridden) = (quarters + 1, ridden + (watts > 0 ? 1 : 0))
            guard link == .up else { continue }
            if quarters.isMultiple(of: 2) {
                send("CE060031", [0: 0, 3: ridden * 20, 9: 1], length: 19)
                send("CE060032", [3: 8000, 5: 80, 16: 192], length: 17)
                send("CE060033", [6: ridden / 16], length: 20)
            }
            if watts > 0, ridden.isMultiple(of: 3) { send("CE060036", [3: watts, 7: ridden / 3], length: 15) }
        }
    }

    private func send(_ characteristic: GATTID, _ fields: [Int: Int], length: Int) {
        var bytes = [UInt8](repeating: 0, count: length)
        for (offset, value) in fields {
            for (index, byte) in UInt32(value).littleEndianBytes.enumerated() where byte != 0 {
                bytes[offset + index] = byte
            }
        }
        radio.say(.packet("pm5", characteristic, bytes))
    }
}

@Suite struct BikeErgTests {
    @Test func aStopAddsNoWorkInMemoryOrAfterACrash() throws {
        let bike = try BikeErg()
        for _ in 0..<10 {
            bike.ride(21, watts: 400)
            bike.ride(20, watts: 0)
        }
        #expect(try abs(#require(bike.summary.kilojoules) - 84) < 2)
        bike.hub.waitUntilWritten()
        #expect(try bike.home.hub().recover()?.recording == bike.hub.ride?.recording)
    }

    @Test func aShortSprintSetsNoLongerRecord() throws {
        let bike = try BikeErg()
        bike.ride(3, watts: 900)
        bike.ride(10, watts: 0)
        #expect(try abs(#require(bike.summary.bestPower[5]) - 540) < 60)
    }

    @Test(arguments: [false, true], [4, 40])
    func aDropoutGivesNoFalseZeroAndLosesNothingThatTheMonitorCounted(isDisconnected: Bool, seconds: Int) throws {
        let bike = try BikeErg()
        for _ in 0..<5 {
            bike.ride(20, watts: 200)
            bike.ride(seconds, watts: 200, isDisconnected ? .down : .silent)
        }
        bike.ride(20, watts: 200)
        let (summary, whole) = (bike.summary, Double(120 + 5 * seconds))
        #expect(summary.meanPower == 200 && summary.meanCadence == 80)
        #expect(
            try abs(#require(summary.metres) - 8 * whole) < 16 && abs(#require(summary.kilocalories) - whole / 4) < 2)
    }
}
