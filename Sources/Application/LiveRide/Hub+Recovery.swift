@_spi(Storage) import Logbook
import Riding
import TrainingStore

/// What becomes of the rides that an earlier run left in the journal.
extension Hub {
    /// Files those that are over, and returns those that can go on: the last of each rider.
    public func recover() throws -> [SavedRide] {
        let clock = household.clock
        var interrupted: [SavedRide] = []
        for unfiled in try household.journal().unfiledRides() {
            guard case .open(var ride) = unfiled, try canGoOn(ride) else {
                keeper.file(unfiled.asFinished)
                continue
            }
            ride.ticket.followClockAfterCrash(
                unixMilliseconds: clock.unixMilliseconds, uptime: clock.uptime, hubOffset: clock.utcOffset)
            if let earlier = interrupted.firstIndex(where: { $0.ticket.rider.uid == ride.ticket.rider.uid }) {
                keeper.file(FinishedRide(interrupted.remove(at: earlier)))
            }
            interrupted.append(ride)
        }
        keeper.waitUntilFiled()
        return interrupted
    }

    /// Brings an interrupted ride back, paused at the same place.
    public func restore(_ saved: SavedRide) throws {
        let logbook = try household.logbook(of: saved.ticket.rider)
        let devices = try houseDevices()
        let millisecondsSinceOpened = household.clock.unixMilliseconds - saved.ticket.openedAtUnixMilliseconds
        withCore { core, now in
            core.use(logbook.person, devices: devices)
            core.add([RideSession(saved, of: logbook.person, millisecondsSinceOpened: millisecondsSinceOpened, at: now)]
            )
        }
    }

    /// Puts an interrupted ride into the history as it is.
    public func file(_ saved: SavedRide) {
        keeper.file(FinishedRide(saved))
        keeper.waitUntilFiled()
    }

    /// A replay has lost its script. A ride that is in the history was filed just before the crash.
    private func canGoOn(_ ride: SavedRide) throws -> Bool {
        guard ride.ticket.origin != .replay else { return false }
        return try household.store.read { try $0.owner(ofSource: ride.ticket.id) } == nil
    }
}
