import Activities
import LiveRide
import Logbook
import People
import Quantities
import Riding
import Testing
import WebApp
import Workouts

/// Two people and their shed. The first has an FTP of 250 W, and the second one of 150 W.
struct Couple {
    let home: Home
    let shed: Shed
    let first: Logbook
    let second: Logbook

    init() throws {
        let home = try Home()
        func logbook(_ name: String?, ftp: Int) throws -> Logbook {
            var profile = UpdateProfile(today: home.household.clock.now.day)
            profile.ftp = .set(Watts(ftp))
            try home.logbook(name).profile.update(profile)
            return try home.logbook(name)
        }
        self.home = home
        first = try logbook(nil, ftp: 250)
        second = try logbook("Second", ftp: 150)
        let radio = ScriptedRadio()
        shed = try Shed(hub: home.hub(radio: radio), radio: radio)
    }

    var hub: Hub { shed.hub }

    /// With no text, a free ride.
    func start(_ text: String? = nil, for rider: Logbook) throws {
        var command = StartRide()
        command.workout = text.map { WorkoutText($0).workout }
        try hub.start(command, for: rider.reloaded())
        shed.pass(seconds: 1)
    }

    func snapshot(of rider: Logbook) -> HubSnapshot {
        hub.snapshot(of: .only(rider.person.id))
    }

    func display(of rider: Logbook) -> RideDisplay {
        RideDisplay(snapshot(of: rider))
    }

    /// The different values in the ride so far.
    func values(of channel: Channel, _ rider: Logbook) throws -> Set<Int> {
        let recording = try #require(hub.ride(of: .only(rider.person.id))).recording
        return Set(recording[channel].compactMap { $0 })
    }

    @discardableResult
    func finish(_ rider: Logbook) throws -> ActivityEntry {
        try hub.send(.finish, to: .only(rider.person.id))
        hub.waitUntilFiled()
        return try rider.history.latestEntry()
    }

    func crash() throws {
        hub.waitUntilFiled()
        let radio = ScriptedRadio()
        try shed.move(to: home.hub(radio: radio), radio: radio)
        try hub.recover().forEach(hub.restore)
    }
}
