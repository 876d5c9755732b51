import LiveRide
import Logbook
import Sensors
import Testing

@testable import WebApp

/// The first rider makes 200 W, and the second 90 W.
@Suite struct SharedOutletTests {
    private let couple: Couple
    private var bluetooth: ScriptedBroadcaster { couple.home.bluetooth }

    init() throws {
        couple = try Couple()
        try couple.shed.add(.trainer, "left", for: couple.first)
        try couple.shed.add(.bikeErg, "right", for: couple.first)
    }

    private func switchOn(_ riders: Logbook...) throws {
        for rider in riders {
            try couple.hub.setBroadcast(true, on: .bluetooth, for: rider)
        }
    }

    private func rideBoth() throws {
        try couple.start(for: couple.first)
        couple.shed.set("left", to: 200)
        couple.shed.pass(seconds: 3)
        try couple.start(for: couple.second)
        couple.shed.set("right", to: 90)
        couple.shed.pass(seconds: 3)
    }

    private func wattsSent(outlet: Int = 0) -> Set<Int> {
        Set(bluetooth.watts(outlet: outlet) { couple.shed.pass(seconds: 5) })
    }

    private func carrying(for rider: Logbook) -> BroadcastStatus.Carrying? {
        couple.snapshot(of: rider).broadcasts.first?.carrying
    }

    @Test func onlySomeoneWhoSwitchedItOnGoesOut() throws {
        try switchOn(couple.second)
        try rideBoth()
        #expect(wattsSent() == [90])
        try couple.finish(couple.second)
        #expect(wattsSent() == [0])
    }

    @Test func pedallingWithNoRideCouldBeAnyonesAndStaysIn() throws {
        try switchOn(couple.first)
        couple.shed.set("left", to: 200)
        #expect(wattsSent() == [0])
        #expect(carrying(for: couple.first) == .nothingUntilRide)
    }

    @Test func oneAdapterCarriesTheFirstRideAndSaysWhose() throws {
        try switchOn(couple.second, couple.first)
        bluetooth.connect("Watch")
        try rideBoth()
        #expect(wattsSent() == [200])
        #expect(carrying(for: couple.second) == .rideOf("Me"))
        #expect(couple.display(of: couple.second).status == "Watches get Me's ride.")

        try couple.hub.takeOutlets(in: .only(couple.second.person.id))
        #expect(wattsSent() == [90])
    }

    @Test func aWatchThatStaysOnAfterItsRideDoesNotGetTheOthers() throws {
        try switchOn(couple.first, couple.second)
        bluetooth.connect("Watch")
        try rideBoth()
        try couple.finish(couple.first)
        #expect(wattsSent() == [0])
        #expect(carrying(for: couple.second) == .nothingUntilTaken)

        bluetooth.disconnect("Watch")
        bluetooth.say(.subscribed(outlet: 0, []))
        #expect(wattsSent() == [0])
        couple.shed.pass(seconds: 30)
        #expect(wattsSent() == [90])
    }

    @Test func norDoesItGetTheNextRidersOnTheSameBike() throws {
        try switchOn(couple.first, couple.second)
        bluetooth.connect("Watch")
        try couple.start(for: couple.first)
        couple.shed.set("left", to: 200)
        couple.shed.pass(seconds: 5)
        try couple.finish(couple.first)
        couple.shed.set("left", to: 0)
        couple.shed.pass(seconds: 60)

        try couple.start(for: couple.second)
        couple.shed.set("left", to: 90)
        #expect(wattsSent() == [0])
        #expect(try couple.values(of: .power, couple.second) == [90])
    }

    @Test func withTwoAdaptersEachKeepsTheirOwnWhoeverRidesFirst() throws {
        try switchOn(couple.second, couple.first)
        bluetooth.say(.adapters(["built-in", "dongle"]))
        try rideBoth()
        #expect(wattsSent(outlet: 0) == [90])
        #expect(wattsSent(outlet: 1) == [200])

        try couple.hub.setBroadcast(false, on: .bluetooth, for: couple.second)
        #expect(wattsSent(outlet: 1) == [200])
    }

    @Test func adaptersKeepTheirOutletsThroughARestart() throws {
        try switchOn(couple.first, couple.second)
        bluetooth.say(.adapters(["built-in", "dongle"]))
        couple.hub.stop()
        let restarted = try couple.home.hub()
        let countBefore = bluetooth.requests.count
        bluetooth.say(.adapters(["dongle"]))
        bluetooth.say(.adapters(["dongle", "built-in"]))
        let orders = bluetooth.requests.dropFirst(countBefore).compactMap { request -> [String]? in
            guard case .useAdapters(let addresses) = request else { return nil }
            return addresses
        }
        #expect(Set(orders) == [["built-in", "dongle"]])
        restarted.stop()
    }
}
