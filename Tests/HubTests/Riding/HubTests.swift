import Activities
import LiveRide
@_spi(Storage) import Logbook
import People
import Quantities
import Riding
import Sensors
import Testing
import TrainingStore
import Workouts

@Suite struct HubTests {
    private let home: Home
    private let logbook: Logbook

    init() throws {
        home = try Home()
        logbook = try home.logbook()
    }

    /// Two minutes into a workout, with one step skipped.
    private func hubInMidRide() throws -> Hub {
        var command = StartRide()
        command.workout = Workout.builtIn[0]
        let hub = try home.hub()
        try hub.start(command, for: logbook)
        hub.pass(seconds: 100)
        try hub.send(.skip)
        hub.pass(seconds: 20)
        hub.waitUntilFiled()
        return hub
    }

    private func hubAfterRestart() throws -> Hub {
        let hub = try home.hub()
        try hub.restore(#require(try hub.recover().first))
        return hub
    }

    @Test func anInterruptedRideComesBackPausedAtTheSamePlace() throws {
        let before = try #require(try hubInMidRide().ride())
        let hub = try hubAfterRestart()
        #expect(hub.snapshot.ride.pauseReason == .interrupted)
        #expect(hub.ride()?.recording == before.recording)
        #expect(hub.ride()?.progress.position == before.progress.position)
    }

    @Test func theCaptureOfAnInterruptedRideReplaysWhole() throws {
        _ = try hubInMidRide()
        let hub = try hubAfterRestart()
        try hub.send(.resume)
        hub.pass(seconds: 30)
        try hub.send(.finish)
        let original = try logbook.history.latestEntry()

        var command = StartRide()
        command.replay = try Capture(text: #require(try home.household.journal().capture(original.id)))
        let replayer = try home.hub()
        try replayer.start(command, for: logbook)
        replayer.pass(seconds: 60)
        #expect(replayer.snapshot.ride.state == .riding)
        #expect(replayer.snapshot.ride.trainer == nil)
        replayer.pass(seconds: 340)
        replayer.waitUntilFiled()

        let history = logbook.history
        let replayed = try #require(try history.activities().first { $0.header.origin == .replay })
        #expect(try history.activity(replayed.id).recording == history.activity(original.id).recording)
    }

    @Test func aHubThatRunsFastRecordsNoRealRide() throws {
        let hub = try Hub(for: logbook, radios: [], pace: .times(30), isAlwaysSimulated: false)
        try hub.start(StartRide(), for: logbook)
        #expect(hub.snapshot.ticket?.origin == .simulated)
    }

    @Test func onlyTheLastTwentyRidesKeepTheirCapture() throws {
        let hub = try home.hub()
        for _ in 0..<22 {
            try hub.start(StartRide(), for: logbook)
            hub.pass(seconds: 5)
            try hub.send(.finish)
            hub.waitUntilFiled()
        }
        let rides = try logbook.history.activities()
        #expect(rides.count == 22)
        #expect(try rides.count { try logbook.history.hasCapture($0.id) } == 20)
    }

    @Test func anIdleHubLetsGoAfterFiveMinutesAndWakesForItsRider() throws {
        let radio = ScriptedRadio()
        let hub = try home.hub(radio: radio)
        radio.advertise("strap", service: "180D")
        try hub.choose("strap", for: logbook)
        radio.say(.connected("strap", characteristics: []))
        hub.pass(seconds: 295)
        #expect(!radio.requests.contains(.disconnect("strap")))
        hub.pass(seconds: 10)
        #expect(radio.requests.last == .disconnect("strap"))

        radio.say(.disconnected("strap"))
        try hub.connectDevices(of: logbook)
        radio.advertise("strap", service: "180D")
        hub.pass(seconds: 1)
        #expect(radio.requests.count { $0 == .connect("strap") } == 2)
    }

    @Test func aBikeIsForTheHouseAndAStrapForOnePerson() throws {
        let radio = ScriptedRadio()
        let hub = try home.hub(radio: radio)
        radio.advertise("bike", service: "1826")
        try hub.choose("bike", for: logbook)
        radio.advertise("strap", service: "180D")
        try hub.choose("strap", for: logbook)

        let other = try home.logbook("Second")
        try hub.connectDevices(of: other)
        let devicesOfOther = hub.snapshot(of: .only(other.person.id)).devices
        #expect(devicesOfOther.map(\.name) == ["bike"])
    }

    @Test func aMovedRideTakesOnItsNewOwnersFTP() throws {
        let other = try home.logbook("Second")
        var profile = UpdateProfile(today: home.household.clock.now.day)
        profile.ftp = .set(Watts(100))
        try other.profile.update(profile)

        let hub = try home.hub()
        try hub.start(StartRide(), for: logbook)
        hub.pass(seconds: 60)
        try hub.send(.finish)
        let ride = try logbook.history.latestEntry()
        #expect(ride.summary.stress == nil)

        try logbook.corrections.move(ride.id, to: other.person.id)
        #expect(try #require(try other.history.latestEntry().summary.intensity) > 1.2)
        #expect(throws: NotFound.latestActivity) { try logbook.history.latestEntry() }
    }
}
