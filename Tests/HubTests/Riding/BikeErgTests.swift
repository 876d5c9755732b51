import Activities
import ByteCoding
import LiveRide
import Quantities
import Sensors
import Testing

/// A live hub, and a BikeErg that turns at 80 rpm and covers 8 m and a quarter of a kilocalorie in each second ridden.
private final class BikeErg {
    enum Link {
        case up
        case silent
        case down
    }

    private static let generalStatus: GATTID = "CE060031"
    private static let additionalStatus: GATTID = "CE060032"
    private static let secondAdditionalStatus: GATTID = "CE060033"
    private static let additionalStrokeData: GATTID = "CE060036"

    let home: Home
    let hub: Hub
    private let radio = ScriptedRadio()
    private var quarterSeconds = 0
    private var quarterSecondsRidden = 0
    private var link = Link.down

    init() throws {
        home = try Home()
        hub = try home.hub(radio: radio)
        try hub.start(StartRide(), for: home.logbook())
    }

    var summary: Summary {
        let recording = hub.ride()?.recording ?? Recording()
        return Summariser(recording, ftp: nil).summary(of: 0..<recording.count)
    }

    func ride(_ seconds: Int, watts: Int, _ newLink: Link = .up) {
        if newLink == .down {
            radio.say(.disconnected("pm5"))
        } else if link == .down {
            radio.say(.connected("pm5", characteristics: [Self.generalStatus]))
        }
        link = newLink
        for _ in 0..<seconds * 4 {
            rideQuarterSecond(watts: watts)
        }
    }

    private func rideQuarterSecond(watts: Int) {
        hub.pass(seconds: 0.25)
        quarterSeconds += 1
        if watts > 0 {
            quarterSecondsRidden += 1
        }
        guard link == .up else { return }
        if quarterSeconds.isMultiple(of: 2) {
            sendStatus()
        }
        if watts > 0, quarterSecondsRidden.isMultiple(of: 3) {
            let strokes = quarterSecondsRidden / 3
            send(Self.additionalStrokeData, [3: watts, 7: strokes], length: 15)
        }
    }

    private func sendStatus() {
        let decimetres = quarterSecondsRidden * 20
        let kilocalories = quarterSecondsRidden / 16
        let isActive = 1
        let millimetresPerSecond = 8000
        let bikeErg = 192
        send(Self.generalStatus, [3: decimetres, 9: isActive], length: 19)
        send(Self.additionalStatus, [3: millimetresPerSecond, 5: 80, 16: bikeErg], length: 17)
        send(Self.secondAdditionalStatus, [6: kilocalories], length: 20)
    }

    private func send(_ characteristic: GATTID, _ valuesByOffset: [Int: Int], length: Int) {
        var bytes = [UInt8](repeating: 0, count: length)
        for (offset, value) in valuesByOffset {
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
        bike.hub.waitUntilFiled()
        #expect(try bike.home.hub().recover().first?.recording == bike.hub.ride()?.recording)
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

        let summary = bike.summary
        let secondsRidden = Double(120 + 5 * seconds)
        let metres = try #require(summary.metres)
        let kilocalories = try #require(summary.kilocalories)
        #expect(summary.meanPower == 200)
        #expect(summary.meanCadence == 80)
        #expect(abs(metres - 8 * secondsRidden) < 16)
        #expect(abs(kilocalories - secondsRidden / 4) < 2)
    }
}
