import Quantities
import Riding

extension HubCore {
    /// Keeps the ride's date true when the computer's clock is stepped.
    mutating func followClock(unixMilliseconds: Int, uptime: Uptime?) {
        guard let ticket = session?.ticket, let ride = engine.ride else { return }

        if let step = ticket.clockStep(unixMilliseconds: unixMilliseconds, uptime: uptime) {
            moveRide(byMilliseconds: step)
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
