import Activities
import Exchange
import LiveRide
import Logbook
import Quantities
import Riding
import Sensors
import Testing

/// Someone who lives alone.
@Suite struct BroadcastTests {
    private let home: Home
    private let shed: Shed
    private var hub: Hub { shed.hub }
    private var bluetooth: ScriptedBroadcaster { home.bluetooth }

    init() throws {
        home = try Home()
        let radio = ScriptedRadio()
        shed = try Shed(hub: home.hub(radio: radio), radio: radio)
    }

    private func switchOn(with kind: Shed.Kind) throws {
        try shed.add(kind, "machine", for: home.logbook())
        try hub.setBroadcast(true, on: .bluetooth, for: home.logbook())
        shed.pass(seconds: 1)
    }

    private func wattsSent(seconds: Int) -> [Int] {
        bluetooth.watts { shed.pass(seconds: seconds) }
    }

    private func notYetInHealth() throws -> [HealthSync.Item] {
        try hub.send(.finish)
        hub.waitUntilFiled()
        return try HealthSync(home.logbook()).notYetInHealth(now: home.household.clock.now)
    }

    @Test func itIsOffUntilSwitchedOnAndThenRemembered() throws {
        #expect(!bluetooth.isStarted)
        try hub.setBroadcast(true, on: .bluetooth, for: home.logbook())
        #expect(try home.hub().snapshot.broadcasts.count == 1)
        try hub.setBroadcast(false, on: .bluetooth, for: home.logbook())
        #expect(bluetooth.requests.last == .close(outlet: 0))
        #expect(try home.hub().snapshot.broadcasts.isEmpty)
    }

    @Test(arguments: [Shed.Kind.trainer, .bikeErg, .meter])
    func anyBikeGoesOutFromTheFirstStrokeWithNoRide(kind: Shed.Kind) throws {
        try switchOn(with: kind)
        shed.set("machine", to: 210)
        #expect(wattsSent(seconds: 2).last == 210)
    }

    @Test(arguments: [false, true]) func aRowerIsNotOffered(hasRide: Bool) throws {
        try switchOn(with: .rower)
        if hasRide {
            try hub.start(StartRide(), for: home.logbook())
        }
        shed.set("machine", to: 210)
        #expect(Set(wattsSent(seconds: 10)) == [0])
        #expect(hub.snapshot.ride.values[.power] == 210)
    }

    @Test func ofTwoFreeBikesTheFirstToTurnGoesOut() throws {
        try switchOn(with: .trainer)
        try shed.add(.trainer, "spare", for: home.logbook())
        shed.set("spare", to: 120)
        shed.pass(seconds: 3)
        shed.set("machine", to: 300)
        #expect(Set(wattsSent(seconds: 5)) == [120])
    }

    @Test(arguments: [false, true]) func aStopOrADropoutRepeatsNoWatts(isDropout: Bool) throws {
        try switchOn(with: .bikeErg)
        try hub.start(StartRide(), for: home.logbook())
        shed.set("machine", to: 400)
        shed.pass(seconds: 10)
        shed.set("machine", to: 0)
        let sent = bluetooth.watts {
            for _ in 0..<8 {
                isDropout ? hub.pass(seconds: 1) : shed.pass(seconds: 1)
            }
        }
        // The last stroke may not have had its turn yet.
        #expect(Set(sent.dropFirst()) == [0])
    }

    @Test func aWatchWakesTheHubAndKeepsItAwake() throws {
        try switchOn(with: .trainer)
        shed.pass(seconds: 310)
        #expect(hub.snapshot.devices.map(\.state) == [.resting])
        bluetooth.connect("Watch")
        shed.pass(seconds: 310)
        #expect(hub.snapshot.devices.map(\.state) == [.connected])
    }

    @Test func theRecordingIsTheSameWithAndWithoutClients() throws {
        func recording(isBroadcast: Bool) throws -> Recording {
            let other = try BroadcastTests()
            try other.shed.add(.bikeErg, "machine", for: other.home.logbook())
            try other.hub.setBroadcast(isBroadcast, on: .bluetooth, for: other.home.logbook())
            try other.hub.start(StartRide(), for: other.home.logbook())
            for watts in [150, 320, 0, 90] {
                other.bluetooth.connect("App")
                other.bluetooth.command("05c800", from: "App")
                other.shed.set("machine", to: watts)
                other.shed.pass(seconds: 8)
                other.bluetooth.disconnect("App")
            }
            return try #require(other.hub.ride()).recording
        }
        #expect(try recording(isBroadcast: true) == recording(isBroadcast: false))
    }

    @Test(arguments: [(2, false, 1), (15, false, 0), (2, true, 1)])
    func theShortcutLogsARideUnlessAWatchHeardHalfOfIt(secondsHeard: Int, isApp: Bool, offered: Int) throws {
        try switchOn(with: .trainer)
        try hub.start(StartRide(), for: home.logbook())
        shed.set("machine", to: 200)
        shed.pass(seconds: 20 - secondsHeard)
        bluetooth.connect("Client")
        if isApp {
            bluetooth.command("00", from: "Client")
            shed.pass(seconds: 40)
        }
        shed.pass(seconds: secondsHeard)
        #expect(try notYetInHealth().count == offered)
        let awaited = try HealthSync(home.logbook()).awaitingHeartRate(now: home.household.clock.now)
        #expect(awaited.count == 1 - offered)
    }

    @Test func thatAWatchHeardItOutlastsACrash() throws {
        try switchOn(with: .trainer)
        try hub.start(StartRide(), for: home.logbook())
        bluetooth.connect("Watch")
        shed.set("machine", to: 200)
        shed.pass(seconds: 20)
        hub.waitUntilFiled()
        let saved = try #require(try home.hub().recover().first)
        #expect(saved.ticket.secondsOnWatch == saved.recording.count)
    }

    @Test func theWatchsCopyMergesBringsItsHeartRateAndFillsNoDropoutWithZeros() throws {
        try switchOn(with: .trainer)
        try hub.start(StartRide(), for: home.logbook())
        shed.set("machine", to: 200)
        shed.pass(seconds: 60)
        shed.switchOff("machine")
        shed.pass(seconds: 20)
        shed.switchOn("machine")
        shed.pass(seconds: 60)
        _ = try notYetInHealth()

        let history = try home.logbook().history
        let own = try history.latestEntry()
        let start = own.header.start - MadeRecord.epoch
        let copy = MadeRecord(start..<start + 140, beats: 141).with(.power) { (60..<80).contains($0) ? 0 : 200 }
        try home.logbook().importFile(copy)
        let merged = try history.latestEntry()
        #expect(merged.id == own.id)
        #expect(merged.summary.meanHeartRate == 141)
        #expect(merged.summary.meanPower == 200)
    }
}
