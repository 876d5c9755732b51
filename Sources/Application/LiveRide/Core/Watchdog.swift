import Quantities
import Sensors

/// Notices silence: of a house in which nobody rides, and of a device that has stopped sending.
struct Watchdog: Sendable {
    private static let secondsIdleToRest = 300.0
    /// With a ride that is paused, or has not begun.
    private static let secondsWaitingToRest = 3600.0
    private static let secondsSilentToReconnect = 20.0

    /// When someone last rode, pedalled or asked for something.
    var lastActivity = Instant.zero
    /// A device that has sent nothing since it connected is not here.
    var lastPacket: [DeviceID: Instant] = [:]

    func isTimeToRest(at now: Instant, hasRide: Bool) -> Bool {
        let patience = hasRide ? Self.secondsWaitingToRest : Self.secondsIdleToRest
        return now.seconds(since: lastActivity) >= patience
    }

    func hasFallenSilent(_ device: DeviceID, at now: Instant) -> Bool {
        guard let lastHeard = lastPacket[device] else { return false }
        return now.seconds(since: lastHeard) >= Self.secondsSilentToReconnect
    }
}
