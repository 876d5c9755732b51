import People
import Quantities
import Riding
import Sensors
import Simulator

/// Which devices are connected, real or simulated, and what they say.
extension HubCore {
    private static let millisecondsBetweenChecks = 500

    /// The simulated trainer and strap. Its power meter is only for tests.
    private static let simulatedChoices = SimulatedBike.advertisements.prefix(2).map { advertisement in
        DeviceChoice(device: advertisement.device, name: advertisement.name ?? "")
    }

    mutating func wake() {
        watchdog.lastActivity = engine.now
        roster.isResting = false
    }

    /// Lets go of every device, so that other apps can reach them.
    mutating func rest() {
        roster.isResting = true
        tendDevices()
    }

    /// An event from a real transport.
    mutating func receive(_ event: TransportEvent, from transport: TransportID, at time: Instant) {
        let radioBefore = router.radioState
        router.note(event, from: transport)
        guard case .radio(let state) = event else {
            receive(event, at: time)
            return
        }
        // A radio that comes back has forgotten that it was scanning. The roster only notices if it was the only one.
        if state == .ready, radioBefore == .ready, isScanWanted {
            outbox.append(.request(.scan(true), transport))
        }
        receive(.radio(router.radioState), at: time)
    }

    /// Tells the roster whose turn it is: the simulator's, the person's own devices', or in a replay nobody's.
    mutating func chooseDevices() {
        let wantsSimulator = session.map { $0.ticket.origin == .simulated } ?? isAlwaysSimulated
        if isReplaying {
            roster.choose([])
        } else {
            roster.choose(wantsSimulator ? Self.simulatedChoices : selection.choices)
        }
        if wantsSimulator {
            prepareSimulator()
        }
        tendDevices()
        // Only now, because it had to answer the requests to disconnect.
        if !wantsSimulator {
            simulator = nil
        }
    }

    mutating func tendDevices() {
        for request in roster.requests(at: engine.now) {
            send(request)
        }
    }

    /// After each of the engine's ticks.
    mutating func tickDevices() {
        for event in simulator?.tick() ?? [] {
            receive(event, at: engine.now)
        }
        guard engine.lastTick.milliseconds.isMultiple(of: Self.millisecondsBetweenChecks) else { return }
        restIfIdle()
        recycleBrokenLinks()
        tendDevices()
        router.forgetOldDevices { [roster] in roster.devices[$0] != nil }
    }

    mutating func send(_ request: TransportRequest) {
        if case .scan(let isOn) = request {
            isScanWanted = isOn
        }
        let isForSimulator = request.device.map(SimulatedBike.owns) ?? false
        if !isForSimulator {
            outbox += router.destinations(of: request).map { .request(request, $0) }
        }
        // A scan is for the simulator too.
        guard isForSimulator || request.device == nil else { return }
        for event in simulator?.handle(request) ?? [] {
            receive(event, at: engine.now)
        }
    }

    private mutating func receive(_ event: TransportEvent, at time: Instant) {
        if case .packet(let device, _, _) = event {
            watchdog.lastPacket[device] = time
        } else {
            roster.handle(event, at: time)
        }
        if feedsRide(event) {
            run(.transport(event), at: time)
        }
        switch event {
        case .connected(let device, _), .disconnected(let device):
            watchdog.lastPacket[device] = nil
            tendDevices()
        case .radio, .seen, .packet, .completed:
            break
        }
    }

    /// A real bike never feeds a simulated or replayed ride, nor the other way round.
    private func feedsRide(_ event: TransportEvent) -> Bool {
        guard !isReplaying else { return false }
        guard case .packet(let device, _, _) = event else { return true }
        return SimulatedBike.owns(device) == isSimulating
    }

    private mutating func prepareSimulator() {
        if simulator == nil {
            simulator = SimulatedBike(rider: SimulatedRider(ftp: person.ftpForTargets))
            for advertisement in SimulatedBike.advertisements {
                roster.handle(.seen(advertisement), at: engine.now)
            }
        }
        let plan = engine.ride?.plan
        if let plan {
            simulator?.rider.ftp = Double(plan.ftp.value)
        }
        if plan?.workout?.test != .ramp {
            simulator?.rider.wPrimeBalance = nil
        }
    }

    private mutating func restIfIdle() {
        let isPedalling = !isSimulating && engine.candidates(for: .cadence).contains { $0.value > 0 }
        if engine.ride?.phase == .riding || isPedalling {
            watchdog.lastActivity = engine.now
        }
        if watchdog.isTimeToRest(at: engine.now, hasRide: engine.ride != nil) {
            roster.isResting = true
        }
    }

    private mutating func recycleBrokenLinks() {
        for entry in engine.links where entry.link.isBroken || hasHung(entry.link, of: entry.device) {
            for request in roster.recycle(entry.device, at: engine.now) {
                send(request)
            }
        }
    }

    /// A bike that has gone quiet on a live link has often hung, and answers again on a new one.
    private func hasHung(_ link: DeviceLink, of device: DeviceID) -> Bool {
        guard link.isBike, engine.ride?.phase == .riding else { return false }
        return watchdog.hasFallenSilent(device, at: engine.now)
    }
}
