import Quantities
import Riding
import Seams

extension HubCore {
    /// Keeps the ride's date true when the computer's clock is stepped.
    mutating func follow(_ clock: WallClock) {
        guard let ticket = session?.ticket, let ride = engine.ride else { return }

        let unixMilliseconds = clock.unixMilliseconds
        if let step = ticket.clockStep(unixMilliseconds: unixMilliseconds, uptime: clock.uptime) {
            moveRide(byMilliseconds: step, hubOffset: clock.utcOffset)
            return
        }

        // A ride from before the computer's restart began when it did. It is the wait since then that has grown.
        guard session?.isWaitingSinceCrash == true, ride.phase == .paused(.interrupted), let saved = rideSoFar else {
            return
        }
        if ticket.hasWaitedLonger(thanMilliseconds: ride.progress.clockMilliseconds, unixMilliseconds: unixMilliseconds)
        {
            restore(saved, millisecondsSinceOpened: unixMilliseconds - ticket.openedAtUnixMilliseconds)
        }
    }
}
