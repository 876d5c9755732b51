import LiveRide
import Logbook
import Quantities
import Riding
import Sensors
import Testing
import WebApp

/// A workout at 200 W, and an app that wants 300 W.
@Suite struct AppSteeringTests {
    private let couple: Couple
    private var hub: Hub { couple.hub }
    private var bluetooth: ScriptedBroadcaster { couple.home.bluetooth }
    private var load: TrainerLoad? { hub.snapshot.ride.trainer?.load }
    private let flatRoad = TrainerLoad.grade(percent: 0)

    init() throws {
        couple = try Couple()
    }

    private func ride(on kind: Shed.Kind = .trainer) throws {
        try couple.shed.add(kind, "bike", for: couple.first)
        try hub.setBroadcast(true, on: .bluetooth, for: couple.first)
        try couple.start("- 60m 80%", for: couple.first)
        couple.shed.set("bike", to: 200)
        bluetooth.connect("App")
        bluetooth.command("052c01", from: "App")
        couple.shed.pass(seconds: 10)
    }

    private func allow() throws {
        try hub.allowApp(.asking, in: .usual)
        couple.shed.pass(seconds: 2)
    }

    @Test func withoutLeaveTheAppIsAnsweredAndChangesNothing() throws {
        try ride()
        #expect(bluetooth.requests.contains(.answer(outlet: 0, .init("App"), "2AD9", [0x80, 5, 1])))
        #expect(couple.shed.targets(sentTo: "bike") == [200])
        #expect(hub.snapshot.steering == .asked(by: "App"))
    }

    @Test func aRefusedAppDoesNotAskAgainButCanStillBeAllowed() throws {
        try ride()
        try hub.refuseApps(in: .usual)
        bluetooth.command("00", from: "App")
        #expect(hub.snapshot.steering == .own)
        #expect(throws: RideError.noApp) { try allow() }
        try hub.allowApp(.latest, in: .usual)
        #expect(load == .power(Watts(300)))
    }

    @Test func withLeaveOnlyThatAppSteersAndTheRideIsRecorded() throws {
        try ride()
        bluetooth.connect("Other", address: "App")
        try allow()
        bluetooth.command("05e803", from: "Other")
        #expect(throws: RideError.steeredByApp) { try hub.send(.scale(byPercent: 10)) }
        couple.shed.pass(seconds: 20)
        #expect(couple.shed.targets(sentTo: "bike") == [200, 300])
        #expect(hub.snapshot.ride.target == Watts(300))
        #expect(hub.snapshot.ride.elapsedSeconds > 30)

        bluetooth.disconnect("App")
        #expect(load == flatRoad)
    }

    @Test func aPauseLetsGoOfTheAppsLoadWhichThenEasesIn() throws {
        try ride()
        try allow()
        try hub.send(.pause)
        #expect(load == flatRoad)
        try hub.send(.resume)
        #expect(load == .power(Watts(125)))
    }

    @Test func theAppsWattsAreLetGoWhenTheCadenceCollapses() throws {
        try ride()
        try allow()
        let thirtyRPM: [UInt8] = [0x45, 0, 60, 0, 200, 0]
        for _ in 0..<5 {
            couple.shed.radio.say(.packet("bike", "2AD2", thirtyRPM))
            hub.pass(seconds: 1)
        }
        #expect(load == flatRoad)
    }

    @Test func whenTheAppLeavesTheLoadStaysOffUntilTheRiderTakesOverAndThenEasesIn() throws {
        try ride()
        try allow()
        bluetooth.disconnect("App")
        couple.shed.pass(seconds: 30)
        #expect(load == flatRoad)
        #expect(hub.snapshot.steering == .abandoned)

        try hub.refuseApps(in: .usual)
        #expect(load == .power(Watts(125)))
        couple.shed.pass(seconds: 8)
        #expect(load == .power(Watts(200)))
    }

    @Test(arguments: [("App", 10, true), ("App", 40, false), ("elsewhere", 10, false)])
    func onlyTheSameAppGoesOnAfterAShortDropout(address: String, seconds: Int, steers: Bool) throws {
        try ride()
        try allow()
        bluetooth.disconnect("App")
        couple.shed.pass(seconds: seconds)
        bluetooth.connect("Again", address: address)
        bluetooth.command("05fa00", from: "Again")
        #expect(load == (steers ? .power(Watts(250)) : flatRoad))
        #expect(hub.snapshot.steering == (steers ? .steered(by: "Again") : .asked(by: "Again")))
    }

    @Test func anAppThatIsBackIsNotOustedByTheNextFromItsAddress() throws {
        try ride()
        try allow()
        bluetooth.disconnect("App")
        for (name, command) in [("Again", "05fa00"), ("Other", "05f401")] {
            bluetooth.connect(name, address: "App")
            bluetooth.command(command, from: name)
        }
        #expect(load == .power(Watts(250)))
    }

    @Test func switchingOffHandsTheTrainerBackToTheWorkout() throws {
        try ride()
        try allow()
        try hub.setBroadcast(false, on: .bluetooth, for: couple.first)
        couple.shed.pass(seconds: 8)
        #expect(load == .power(Watts(200)))
    }

    @Test func aLostTrainerIsSaidBeforeAnAppsQuestion() throws {
        try ride()
        couple.shed.switchOff("bike")
        couple.shed.pass(seconds: 3)
        #expect(couple.display(of: couple.first).status == "Looking for bike…")
    }

    @Test func aSlopeIsNothingToAskABikeErgsRiderAbout() throws {
        try ride(on: .bikeErg)
        bluetooth.command("110000f4012833", from: "App")
        #expect(hub.snapshot.steering == .own)
    }

    @Test func leaveEndsWithTheRide() throws {
        try ride()
        try allow()
        try couple.finish(couple.first)
        #expect(load == flatRoad)
        try couple.start(for: couple.first)
        #expect(hub.snapshot.steering == .asked(by: "App"))
    }

    @Test func onABikeErgTheAppsTargetIsTheCadenceGuide() throws {
        try ride(on: .bikeErg)
        #expect(hub.snapshot.ride.suggestedCadence == 90)
        try allow()
        // 90 rpm times the cube root of 300 / 200.
        #expect(hub.snapshot.ride.suggestedCadence == 103)
    }
}
