import People
import Quantities
import Riding
import Sensors

/// Which devices are connected, and where what they say goes.
extension HubCore {
    private static let millisecondsBetweenChecks = 500

    mutating func wake() {
        pool.watchdog.lastActivity = now
        setResting(false)
    }

    /// Lets go of every device, so that other apps can reach them.
    mutating func rest() {
        setResting(true)
        pool.tendDevices(at: now)
    }

    /// An event from a real transport. It reaches one engine: that of the ride which holds the device, or the pool's.
    mutating func receive(_ event: TransportEvent, from transport: TransportID) {
        pool.note(event, from: transport, at: now)
        guard let device = event.device, pool.station.simulation == nil else { return }

        switch event {
        case .radio, .seen, .discovering, .failed:
            return
        case .packet, .completed:
            deliver(event, from: device)
            if isNewlyKnown(device) {
                shareOutDevices()
            }
        case .connected, .disconnected:
            deliver(event, from: device)
            shareOutDevices()
            pool.tendDevices(at: now)
        }
    }

    /// After each tick.
    mutating func tickDevices() {
        let isTimeToCheck = now.milliseconds.isMultiple(of: Self.millisecondsBetweenChecks)
        let isAnyoneWaiting = sessions.indices.contains {
            sessions[$0].isLive && sessions[$0].ticket.claim.machine == nil
        }
        if isTimeToCheck || isAnyoneWaiting {
            noteMotion()
            shareOutDevices()
        }
        guard isTimeToCheck else { return }

        findBikeInUse()
        restIfIdle()
        recycleBrokenLinks()
        pool.tendDevices(at: now)
    }

    /// That of whoever holds the device.
    func engine(holding device: DeviceID) -> RideEngine {
        guard let index = holders[device].flatMap(index(of:)) else { return pool.station.engine }
        return sessions[index].station.engine
    }

    /// Of real devices.
    var links: [RideEngine.ConnectedDevice] {
        guard pool.station.simulation == nil else { return [] }
        let held = sessions.indices.filter { sessions[$0].isLive }.flatMap { sessions[$0].station.engine.links }
        return pool.station.engine.links + held
    }

    mutating func startSpinDown(of device: DeviceID) throws(RideError) {
        wake()
        guard let index = holders[device].flatMap(index(of:)) else {
            return pool.station.engine.startSpinDown(of: device)
        }
        guard sessions[index].phase != .riding else { throw .notPaused }
        sessions[index].station.engine.startSpinDown(of: device)
    }

    private mutating func deliver(_ event: TransportEvent, from device: DeviceID) {
        if let index = holders[device].flatMap(index(of:)) {
            sessions[index].run(.transport(event), at: now)
        } else {
            pool.run(.transport(event), at: now)
        }
    }

    /// A monitor says which machine it is on only after it has connected.
    private func isNewlyKnown(_ device: DeviceID) -> Bool {
        guard holders[device] == nil, let sport = pool.station.engine.link(to: device)?.monitor?.sport else {
            return false
        }
        return pool.selection.setup(of: device).kind?.sport != sport
    }

    private mutating func setResting(_ isResting: Bool) {
        pool.roster.isResting = isResting
        for index in sessions.indices {
            sessions[index].isResting = isResting
        }
    }

    private mutating func noteMotion() {
        for device in Set(links.map(\.device)).union(pool.motions.keys) {
            let isTurning = engine(holding: device).isTurning(device)
            guard isTurning || pool.motions[device] != nil else { continue }
            pool.motions[device, default: Motion()].note(isTurning: isTurning, at: now)
        }
    }

    private mutating func restIfIdle() {
        let isAnyoneRiding = sessions.indices.contains { sessions[$0].phase == .riding }
        if isAnyoneRiding || outlets.isListenedTo || pool.motions.values.contains(where: \.isTurning) {
            pool.watchdog.lastActivity = now
        }
        if !pool.roster.isResting, pool.watchdog.isTimeToRest(at: now, hasRide: !sessions.isEmpty) {
            setResting(true)
            // Someone else's strap may be in use with their watch by the time that the hub wakes.
            pool.people = Set(sessions.map(\.person.id))
        }
    }

    private mutating func recycleBrokenLinks() {
        for entry in links where entry.link.isBroken || hasHung(entry.device) {
            pool.recycle(entry.device, at: now)
        }
    }

    /// A bike or a phone that has gone quiet on a live link has often hung, and answers again on a new one.
    private func hasHung(_ device: DeviceID) -> Bool {
        guard let index = holders[device].flatMap(index(of:)), sessions[index].phase == .riding else { return false }
        return pool.selection.setup(of: device).kind?.role != .sensor && pool.watchdog.hasFallenSilent(device, at: now)
    }
}
