import Activities
import LiveRide
import Logbook
import Quantities
import Riding
import Sensors
import Testing

@Suite struct OneMachineTests {
    private let couple: Couple
    private var shed: Shed { couple.shed }

    init() throws {
        couple = try Couple()
    }

    @Test func aSecondRiderIsToldWhoIsOnIt() throws {
        try shed.add(.trainer, "bike", for: couple.first)
        try couple.start(for: couple.first)
        shed.set("bike", to: 200)
        shed.pass(seconds: 5)
        #expect(throws: RideError.machineInUse(by: "Me")) { try couple.start(for: couple.second) }
    }

    @Test func aRideThatNeverBeganGivesWay() throws {
        try shed.add(.trainer, "bike", for: couple.first)
        try couple.start(for: couple.first)
        try couple.start(for: couple.second)
        shed.set("bike", to: 200)
        shed.pass(seconds: 5)
        #expect(couple.hub.snapshots.map(\.person.name) == ["Second"])
        #expect(try couple.values(of: .power, couple.second) == [200])
    }

    @Test func aRowerThatIsAwakeDoesNotTakeTheWorkoutOfABikeWithOnlyAMeter() throws {
        try shed.add(.rower, "rower", for: couple.first)
        try shed.add(.meter, "pedals", for: couple.first)
        try couple.start("- 10m 80%", for: couple.first)
        shed.set("pedals", to: 200)
        shed.pass(seconds: 5)
        #expect(couple.snapshot(of: couple.first).ride.sport == .cycling)
        #expect(try couple.values(of: .power, couple.first) == [200])
    }

    @Test func someoneWhoLivesAloneDoesNotGetTheMeterOfAGuestsBike() throws {
        let home = try Home()
        let radio = ScriptedRadio()
        let shed = try Shed(hub: home.hub(radio: radio), radio: radio)
        for (kind, id) in [(Shed.Kind.trainer, "own"), (.trainer, "other"), (.meter, "pedals")] {
            try shed.add(kind, DeviceID(rawValue: id), for: home.logbook())
        }
        try shed.hub.start(StartRide(), for: home.logbook())
        shed.set("own", to: 250)
        shed.pass(seconds: 30)
        shed.set("pedals", to: 85)
        shed.set("other", to: 90)
        shed.pass(seconds: 30)
        #expect(shed.hub.ride()?.recording[.power].allSatisfy { $0 == 250 } == true)
    }

    @Test func speedAloneRecordsTimeAndDistanceWithNoPower() throws {
        try shed.add(.speedSensor, "wheel", for: couple.first)
        try couple.start(for: couple.first)
        shed.set("wheel", to: 1)
        shed.pass(seconds: 60)
        let summary = try couple.finish(couple.first).summary
        #expect(summary.recordedSeconds > 55)
        #expect(summary.meanPower == nil)
        // Four turns of 2.105 m in each second.
        #expect(try abs(#require(summary.metres) / Double(summary.recordedSeconds) - 8.42) < 0.3)
    }
}
