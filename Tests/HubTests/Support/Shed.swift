import LiveRide
import Logbook
import Quantities
import Sensors
import Simulator

/// Devices on a scripted radio, each with an effort of its own. They answer the hub as real ones would.
final class Shed {
    enum Kind {
        case trainer, bikeErg, rower, meter, speedSensor, strap
    }

    private struct Device {
        let kind: Kind
        /// Watts, or a strap's beats.
        var effort = 0
        var isOn = true
        var isConnected = false
        var metres = 0.0
        var turns = 0.0
        /// It answers for a trainer's control point.
        var brake = SimulatedBike(rider: SimulatedRider(ftp: Watts(200)))
    }

    private(set) var radio: ScriptedRadio
    private(set) var hub: Hub
    private var devices: [DeviceID: Device] = [:]
    private var requestsAnswered = 0
    private var quarterSeconds = 0

    init(hub: Hub, radio: ScriptedRadio) {
        self.hub = hub
        self.radio = radio
    }

    /// Chosen by that person, and connected.
    func add(_ kind: Kind, _ id: DeviceID, for logbook: Logbook) throws {
        devices[id] = Device(kind: kind)
        radio.advertise(id, service: kind.service)
        try hub.choose(id, for: logbook)
        pass(seconds: 2)
    }

    func set(_ id: DeviceID, to effort: Int) {
        devices[id]?.effort = effort
    }

    func switchOff(_ id: DeviceID) {
        devices[id]?.isOn = false
        devices[id]?.isConnected = false
        radio.say(.disconnected(id))
    }

    func switchOn(_ id: DeviceID) {
        devices[id]?.isOn = true
    }

    /// After a crash. Every link is gone.
    func move(to newHub: Hub, radio newRadio: ScriptedRadio) {
        hub = newHub
        radio = newRadio
        requestsAnswered = 0
        for id in devices.keys {
            devices[id]?.isConnected = false
        }
    }

    /// Every ERG target that the trainer has been sent.
    func targets(sentTo id: DeviceID) -> Set<Int> {
        let watts = radio.requests.compactMap { request -> Int? in
            guard case .perform(id, .write(_, let bytes)) = request, bytes.count == 3, bytes[0] == 5 else { return nil }
            return Int(bytes[1]) + Int(bytes[2]) << 8
        }
        return Set(watts)
    }

    func pass(seconds: Int) {
        for _ in 0..<seconds * 4 {
            quarterSeconds += 1
            for id in devices.keys.sorted(by: { $0.rawValue < $1.rawValue }) {
                speak(as: id)
            }
            answer()
            hub.pass(seconds: 0.25)
            answer()
        }
    }

    private func answer() {
        while let request = radio.requests[safe: requestsAnswered] {
            requestsAnswered += 1
            guard let id = request.device, let device = devices[id] else { continue }
            switch request {
            case .connect where device.isOn:
                devices[id]?.isConnected = true
                radio.say(.connected(id, characteristics: device.kind.characteristics))
            case .connect, .disconnect:
                devices[id]?.isConnected = false
                radio.say(.disconnected(id))
            case .perform(_, let operation) where device.isConnected:
                perform(operation, on: id)
            case .perform, .scan:
                break
            }
        }
    }

    private func perform(_ operation: GATTOperation, on id: DeviceID) {
        radio.say(.completed(id, operation, succeeded: true))
        guard devices[id]?.kind == .trainer else { return }
        let answers = devices[id]?.brake.handle(.perform(SimulatedBike.trainer, operation)) ?? []
        for case .packet(_, let characteristic, let bytes) in answers {
            radio.say(.packet(id, characteristic, bytes))
        }
    }

    private func speak(as id: DeviceID) {
        guard var device = devices[id], device.isOn else { return }
        let turnsBefore = Int(device.turns)
        let speed = ErgPace(watts: Double(device.effort))?.metresPerSecond(in: device.kind.sport) ?? 0
        let rate = device.effort == 0 ? 0 : device.kind == .rower ? 30 : 90
        device.metres += speed / 4
        device.turns += Double(rate) / 60 / 4
        devices[id] = device

        guard device.isConnected else { return radio.advertise(id, service: device.kind.service) }
        for (characteristic, bytes) in packets(of: device, speed: speed, rate: rate) {
            let isStrokeOver = Int(device.turns) > turnsBefore
            if characteristic != "CE060036" || isStrokeOver {
                radio.say(.packet(id, characteristic, bytes))
            }
        }
    }

    private func packets(of device: Device, speed: Double, rate: Int) -> KeyValuePairs<GATTID, [UInt8]> {
        let watts = bytes(device.effort, 2)
        let elapsed = bytes(quarterSeconds * 25, 3)
        switch device.kind {
        case .trainer:
            return ["2AD2": [0x44, 0] + bytes(Int(speed * 360), 2) + bytes(rate * 2, 2) + watts]
        case .meter:
            return ["2A63": [0, 0] + watts]
        case .strap:
            return ["2A37": [0, UInt8(device.effort)]]
        case .speedSensor:
            // One turn of the wheel in each quarter of a second.
            let turns = device.effort == 0 ? 0 : quarterSeconds
            return ["2A5B": [1] + bytes(turns, 4) + bytes(turns * 256, 2)]
        case .bikeErg, .rower:
            let states: [UInt8] = [1, 255, 1, rate == 0 ? 0 : 1, 0]
            let machine: UInt8 = device.kind == .rower ? 0 : 192
            let general: [[UInt8]] = [elapsed, bytes(Int(device.metres * 10), 3), states, bytes(0, 7), [115]]
            let additional: [[UInt8]] = [elapsed, bytes(Int(speed * 1000), 2), [UInt8(rate)], bytes(0, 10), [machine]]
            let stroke: [[UInt8]] = [elapsed, watts, bytes(0, 2), bytes(Int(device.turns), 2), bytes(0, 6)]
            return [
                "CE060031": Array(general.joined()),
                "CE060032": Array(additional.joined()),
                "CE060036": Array(stroke.joined()),
            ]
        }
    }

    private func bytes(_ value: Int, _ count: Int) -> [UInt8] {
        (0..<count).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
    }
}

extension Shed.Kind {
    fileprivate var sport: Sport { self == .rower ? .rowing : .cycling }

    fileprivate var service: GATTID {
        switch self {
        case .trainer: "1826"
        case .bikeErg, .rower: "CE060000"
        case .meter: "1818"
        case .speedSensor: "1816"
        case .strap: "180D"
        }
    }

    fileprivate var characteristics: Set<GATTID> {
        switch self {
        case .trainer: ["2AD2", "2ACC", "2AD8", "2AD9"]
        case .bikeErg, .rower: ["CE060031", "CE060032", "CE060036"]
        case .meter: ["2A63"]
        case .speedSensor: ["2A5B"]
        case .strap: ["2A37"]
        }
    }
}
