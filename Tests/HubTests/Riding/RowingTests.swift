import Activities
import LiveRide
import Logbook
import People
import Physiology
import Planning
import Quantities
import Riding
import Testing
import WebApp

@Suite struct RowingTests {
    /// 2:00 for 500 m.
    private static let watts = 203

    private let couple: Couple
    private var shed: Shed { couple.shed }
    private var rower: Logbook { couple.first }

    init() throws {
        couple = try Couple()
        try shed.add(.rower, "rower", for: rower)
        try shed.add(.bikeErg, "bike", for: rower)
    }

    private func setRowingFTP(_ watts: Int) throws {
        var profile = UpdateProfile(today: couple.home.household.clock.now.day)
        profile.ergFTPs = [.rowing: Watts(watts)]
        try rower.profile.update(profile)
    }

    @Test func aFreeRideOnARowerIsARowThatChangesNothingOfCycling() throws {
        try setRowingFTP(Self.watts)
        try couple.start(for: rower)
        shed.set("rower", to: Self.watts)
        shed.pass(seconds: 130)
        let display = couple.display(of: rower)
        #expect([display.pace, display.cadence, display.aside] == ["2:00", "30", "203 W · drag 115"])

        let row = try couple.finish(rower)
        #expect(row.header.sport == .rowing)
        #expect(try abs(#require(row.summary.intensity) - 1) < 0.01)

        let today = row.header.localStart.day
        let cycling = try rower.reloaded().trends.overview(today: today, in: .cycling)
        #expect(cycling.records.bestEver[5] == nil)
        #expect(cycling.ergRecords.isEmpty)
        #expect(try rower.reloaded().person.ftp == Watts(250))
        #expect(cycling.sessions.map(\.load) == [row.summary.stress])

        let rowing = try rower.trends.overview(today: today, in: .rowing)
        #expect(rowing.records.bestEver[60] == 203)
        #expect(try abs(#require(rowing.ergRecords.bests()[.metres(500)]).result - 119.9) < 0.5)
    }

    @Test func aRowIsNeverScoredByTheBikesFTP() throws {
        try couple.start(for: rower)
        shed.set("rower", to: Self.watts)
        shed.pass(seconds: 60)
        #expect(try couple.finish(rower).summary.stress == nil)
    }

    @Test func distancesEndOnTheirMetresAndARestRunsOnWhileTheRowerSits() throws {
        try couple.start("Sport: rowing\n\n2x\n- 250mtr @2:00\n- 30s timed rest\n\n- 5m 50%", for: rower)
        #expect(couple.display(of: rower).countdown == "250 m")
        #expect(couple.display(of: rower).targetPace == "2:00")
        #expect(couple.display(of: rower).next == "Next: 0:30 rest")

        for _ in 0..<2 {
            shed.set("rower", to: Self.watts)
            shed.pass(seconds: 64)
            shed.set("rower", to: 0)
            shed.pass(seconds: 20)
            #expect(couple.snapshot(of: rower).ride.state == .riding)
            #expect(couple.snapshot(of: rower).ride.step?.step.isTimedRest == true)
            shed.pass(seconds: 10)
        }
        shed.set("rower", to: 100)
        shed.pass(seconds: 10)

        let recording = try #require(couple.hub.ride()).recording
        let summariser = Summariser(recording, ftp: nil)
        let laps = recording.laps.map { summariser.summary(of: $0) }
        try #require(laps.count == 5)
        #expect([laps[1], laps[3]].map(\.recordedSeconds) == [30, 30])
        for work in [laps[0], laps[2]] {
            #expect(try abs(#require(work.metres) - 250) < 5)
        }
    }

    @Test func aRestShowsThePaceOfThePieceBefore() throws {
        try couple.start("Sport: rowing\n- 250mtr @1:50\n- 1m timed rest", for: rower)
        shed.set("rower", to: Self.watts)
        shed.pass(seconds: 70)
        #expect([couple.display(of: rower).pace, couple.display(of: rower).step] == ["2:00", "Rest after 1 of 1"])

        // The rest is no part of the whole row's pace, here or in its file.
        shed.set("rower", to: 0)
        shed.pass(seconds: 40)
        let row = try couple.finish(rower)
        #expect(try abs(#require(row.header.meanPace(of: row.summary)).seconds - 120) < 0.3)
        try couple.second.importFiles(named: [("row.fit", rower.history.activity(row.id).fitFile)])
        let copy = try couple.second.history.latestEntry()
        #expect(try abs(#require(copy.header.meanPace(of: copy.summary)).seconds - 120) < 2)
    }

    @Test func aRowingWorkoutLeavesTheBikeToWhoeverIsOnIt() throws {
        try couple.start("Sport: rowing\n- 10m 80%", for: rower)
        try couple.start("- 10m 80%", for: couple.second)
        shed.set("bike", to: 120)
        shed.pass(seconds: 5)
        shed.set("rower", to: Self.watts)
        shed.pass(seconds: 10)
        #expect(couple.hub.snapshots.map(\.ride.values[.power]) == [203, 120])
        #expect(couple.display(of: couple.second).aside == "2:23 /1000\u{A0}m · drag 115")
    }

    @Test func aRideThatWasLeftWaitingDoesNotGetTheNextPersonsWatts() throws {
        try couple.start("- 10m 80%", for: rower)
        try couple.start("- 10m 80%", for: couple.second)
        shed.set("bike", to: 120)
        shed.pass(seconds: 5)
        #expect(couple.display(of: couple.second).status == "Which machine are you on?")

        try couple.hub.pick("bike", for: .only(couple.second.person.id))
        shed.pass(seconds: 5)
        #expect(couple.hub.snapshots.map(\.ride.state) == [.ready, .riding])
        #expect(couple.display(of: rower).status == "Every machine for this workout is taken.")
    }

    @Test func aMonitorThatIsToBeProgrammedIsAskedForBeforeTheStart() throws {
        var setup = SetUpDevice("rower")
        setup.isProgrammed = true
        try couple.hub.setUp(setup, for: rower)
        try couple.start(for: rower)
        #expect(couple.display(of: rower).status == "Which machine are you on?")
    }

    @Test func aMonitorThatTakesNoProgramLeavesTheRideAsItIs() throws {
        var setup = SetUpDevice("rower")
        setup.isProgrammed = true
        try couple.hub.setUp(setup, for: rower)
        try couple.start("Sport: rowing\n- 10m 80%", for: rower)
        #expect(couple.snapshot(of: rower).machine?.programming == .failed)

        shed.set("rower", to: Self.watts)
        shed.pass(seconds: 10)
        #expect(couple.snapshot(of: rower).ride.state == .riding)
        #expect(couple.snapshot(of: rower).ride.target == Watts(120))
    }
}
