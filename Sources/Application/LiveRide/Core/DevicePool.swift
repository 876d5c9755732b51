import Quantities
import Riding
import Sensors

/// The house's real devices: it finds and connects them, and holds those that no ride has.
struct DevicePool: Sendable {
    private struct Packet {
        let characteristic: GATTID
        let bytes: [UInt8]
        let time: Instant
    }

    /// Every device sends at least this often.
    private static let secondsOfRecentPackets = 1.0

    /// It has no ride. It keeps the free devices subscribed and their load let go, and sees which of them turn.
    var station = Station(engine: RideEngine())
    var roster = Roster()
    var selection = DeviceSelection()
    var watchdog = Watchdog()
    /// Whose straps are wanted.
    var people: Set<PersonID> = []
    var motions: [DeviceID: Motion] = [:]
    var freedAt: [DeviceID: Instant] = [:]
    var outbox: [(request: TransportRequest, transport: TransportID)] = []
    private(set) var router: TransportRouter

    private var isScanWanted = false
    /// The last on each characteristic of each free device, oldest first.
    private var lastPackets: [DeviceID: [Packet]] = [:]

    init(radioCount: Int) {
        router = TransportRouter(radioCount: radioCount)
        roster.handle(.radio(router.radioState), at: .zero)
    }

    // MARK: Connecting

    mutating func chooseDevices(at now: Instant) {
        roster.choose(station.simulation == nil ? selection.choices(for: people) : [])
        tendDevices(at: now)
    }

    mutating func tendDevices(at now: Instant) {
        for request in roster.requests(at: now) {
            send(request)
        }
        router.forgetOldDevices { [roster] in roster.devices[$0] != nil }
    }

    /// Drops a link that has stopped working, so that it is made anew.
    mutating func recycle(_ device: DeviceID, at now: Instant) {
        for request in roster.recycle(device, at: now) {
            send(request)
        }
    }

    mutating func send(_ request: TransportRequest) {
        if case .scan(let isOn) = request {
            isScanWanted = isOn
        }
        outbox += router.destinations(of: request).map { (request, $0) }
    }

    /// Takes note of any event from a transport, whoever holds its device.
    mutating func note(_ event: TransportEvent, from transport: TransportID, at now: Instant) {
        let radioBefore = router.radioState
        router.note(event, from: transport)
        switch event {
        case .radio(let state):
            // A radio that comes back has forgotten that it was scanning. The roster notices only if it is alone.
            if state == .ready, radioBefore == .ready, isScanWanted {
                outbox.append((.scan(true), transport))
            }
            roster.handle(.radio(router.radioState), at: now)
        case .packet(let device, _, _):
            watchdog.lastPacket[device] = now
        case .connected(let device, _), .disconnected(let device):
            roster.handle(event, at: now)
            watchdog.lastPacket[device] = nil
            lastPackets[device] = nil
        case .seen, .discovering, .failed, .completed:
            roster.handle(event, at: now)
        }
    }

    // MARK: Free devices

    mutating func run(_ event: RideEngine.Event, at now: Instant) {
        if case .transport(.packet(let device, let characteristic, let bytes)) = event,
            SensorProtocol.carried(by: characteristic) != nil
        {
            lastPackets[device]?.removeAll { $0.characteristic == characteristic }
            lastPackets[device, default: []].append(Packet(characteristic: characteristic, bytes: bytes, time: now))
        }
        station.run(event, at: now)
        sendStationsRequests()
    }

    /// With no `withSimulation`, its simulated bike stands still, because no screen shows it.
    mutating func tick(withSimulation: Bool) {
        if withSimulation {
            station.tick()
        } else {
            station.run(.time, at: station.engine.nextTick)
        }
        sendStationsRequests()
    }

    /// What the device has just said, so that the ride which takes it over begins with the stroke that started it.
    mutating func takeRecentPackets(of device: DeviceID, at now: Instant) -> [TransportEvent] {
        let packets = lastPackets.removeValue(forKey: device) ?? []
        let recent = packets.filter { now.seconds(since: $0.time) <= Self.secondsOfRecentPackets }
        return recent.map { .packet(device, $0.characteristic, $0.bytes) }
    }

    private mutating func sendStationsRequests() {
        for case .request(let request) in exchange(&station.effects, with: []) {
            send(request)
        }
    }
}
