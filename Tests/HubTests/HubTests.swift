import Activities
import Foundation
import LiveRide
import Logbook
import Quantities
import Riding
import Sensors
import Synchronization
import TestSupport
import Testing
import TrainingStore
import Workouts

/// A data folder with real SQLite files.
struct Home {
    let folder: TemporaryFolder
    let store: Store

    init() throws {
        folder = try TemporaryFolder()
        store = try Store(DataFolder(path: folder.path))
    }

    func logbook(_ name: String? = nil) throws -> Logbook {
        try Logbook(store: store, personNamed: name, addingIfUnknown: true)
    }

    func hub(radio: (any Transport)? = nil) throws -> Hub {
        let hub = try Hub(
            store: store, journal: RideJournal(store.folder), person: logbook().person, radio: radio, pace: .byHand,
            isAlwaysSimulated: radio == nil)
        hub.start()
        return hub
    }
}

final class ScriptedRadio: Transport {
    let requests = Mutex<[TransportRequest]>([])
    let deliver = Mutex<(@Sendable (TransportEvent) -> Void)?>(nil)

    func start(deliver: @escaping @Sendable (TransportEvent) -> Void) { self.deliver.withLock { $0 = deliver } }

    func send(_ request: TransportRequest) { requests.withLock { $0.append(request) } }

    func say(_ event: TransportEvent) { deliver.withLock { $0 }?(event) }
}

@Suite struct HubTests {
    @Test func anInterruptedRideComesBackAndItsCaptureReplaysWhole() throws {
        let home = try Home()
        let (first, person) = try (home.hub(), home.logbook().person)
        try first.open(RideOrder(person: person, workout: Workout.builtIn[0]))
        first.pass(seconds: 100)
        try first.send(.skip)
        first.pass(seconds: 20)
        first.waitUntilWritten()

        let second = try home.hub()
        try second.restore(#require(try second.recover()))
        #expect(second.snapshot.ride.pauseReason == .interrupted)
        #expect(
            second.ride?.recording == first.ride?.recording
                && second.ride?.progress.position == first.ride?.progress.position)
        try second.send(.resume)
        second.pass(seconds: 30)
        try second.send(.finish)
        let entry = try home.logbook().entry("last")

        var order = RideOrder(person: person)
        order.replay = try Capture(text: #require(try RideJournal(home.store.folder).capture(entry.header.id)))
        let third = try home.hub()
        try third.open(order)
        third.pass(seconds: 60)
        #expect(third.snapshot.ride.state == .riding && third.snapshot.ride.trainer == nil)
        third.pass(seconds: 340)
        third.waitUntilWritten()
        let replayed = try #require(try home.store.activities(for: person.id).first { $0.header.origin == .replay })
        #expect(
            try home.store.activity(of: replayed).activity.recording
                == home.store.activity(of: entry).activity.recording)
    }

    @Test func onlyTheLastTwentyRidesKeepTheirCapture() throws {
        let home = try Home()
        let (hub, person) = try (home.hub(), home.logbook().person)
        for _ in 0..<22 {
            try hub.open(RideOrder(person: person))
            hub.pass(seconds: 5)
            try hub.send(.finish)
        }
        let journal = try RideJournal(home.store.folder)
        let kept = try home.store.activities(for: person.id).map { try journal.hasCapture($0.header.id) }
        #expect(kept.count == 22 && kept.count { $0 } == 20)
    }

    @Test func anIdleHubLetsGoAfterFiveMinutesAndWakesForItsRider() throws {
        let (home, radio) = try (Home(), ScriptedRadio())
        let (hub, person) = try (home.hub(radio: radio), home.logbook().person)
        let strap = TransportEvent.seen(Advertisement(device: "strap", name: "Strap", signal: -50, services: ["180D"]))
        radio.say(strap)
        try hub.choose("strap", for: person)
        radio.say(.connected("strap", characteristics: []))
        hub.pass(seconds: 295)
        #expect(!radio.requests.withLock { $0.contains(.disconnect("strap")) })
        hub.pass(seconds: 10)
        #expect(radio.requests.withLock { $0.last } == .disconnect("strap"))
        radio.say(.disconnected("strap"))
        try hub.attend(person)
        radio.say(strap)
        hub.pass(seconds: 1)
        #expect(radio.requests.withLock { $0.count { $0 == .connect("strap") } } == 2)
    }

    @Test func aBikeIsForTheHouseAndAStrapForOnePerson() throws {
        let (home, radio) = try (Home(), ScriptedRadio())
        let hub = try home.hub(radio: radio)
        for (id, service) in [("bike", "1826"), ("strap", "180D")] as [(DeviceID, GATTID)] {
            radio.say(.seen(Advertisement(device: id, name: id.rawValue, signal: -50, services: [service])))
            try hub.choose(id, for: home.logbook().person)
        }
        #expect(try home.store.devices(for: home.logbook("Second").person.id).map(\.name) == ["bike"])
    }

    @Test func aMovedRideTakesOnItsNewOwnersFTP() throws {
        let home = try Home()
        let hub = try home.hub()
        try home.logbook("Second").updateProfile(Fields([("ftp", "100")]), on: LocalTime.now.day)
        try hub.open(RideOrder(person: home.logbook().person))
        hub.pass(seconds: 60)
        try hub.send(.finish)
        #expect(try home.logbook().entry("last").summary.stress == nil)
        try home.logbook().move(home.logbook().entry("last"), to: home.logbook("Second").person)
        #expect(try home.logbook("Second").entry("last").summary.intensity ?? 0 > 1.2)
        #expect(throws: Problem.self) { try home.logbook().entry("last") }
    }
}
