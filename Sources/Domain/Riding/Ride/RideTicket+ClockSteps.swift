import Quantities

/// A computer with no clock of its own starts with an old date, and has it set right at any later moment.
extension RideTicket {
    /// The two clocks are not read at one instant, and the date is nudged all the time.
    private static let leastStepMilliseconds = 2000

    /// How far the date has been stepped since the ride was set up. Nil if it has not, or if that cannot be known.
    public func clockStep(unixMilliseconds: Int, uptime: Uptime?) -> Int? {
        guard let openedAtUptime, let age = uptime?.milliseconds(since: openedAtUptime) else { return nil }

        let step = unixMilliseconds - age - openedAtUnixMilliseconds
        return abs(step) >= Self.leastStepMilliseconds ? step : nil
    }

    /// `hubOffset` gives the hub's offset from UTC at a Unix time. The wrong date may have been in another season.
    public mutating func move(byMilliseconds step: Int, hubOffset: (Int) -> Int) {
        let isInHubsZone = utcOffset == hubOffset(openedAt.unixTime)
        openedAtUnixMilliseconds += step
        if isInHubsZone {
            utcOffset = hubOffset(openedAt.unixTime)
        }
    }

    /// For a ride that is found after a crash. A date that has gone back is the wrong one, and is not followed.
    public mutating func followClockAfterCrash(unixMilliseconds: Int, uptime: Uptime?, hubOffset: (Int) -> Int) {
        guard let step = clockStep(unixMilliseconds: unixMilliseconds, uptime: uptime) else { return }

        if step > 0 {
            move(byMilliseconds: step, hubOffset: hubOffset)
        } else {
            openedAtUptime = nil
        }
    }

    /// Whether a ride that has waited since a crash has in truth waited longer than its own clock says.
    public func hasWaitedLonger(thanMilliseconds rideClock: Int, unixMilliseconds: Int) -> Bool {
        unixMilliseconds - openedAtUnixMilliseconds - rideClock >= Self.leastStepMilliseconds
    }
}
