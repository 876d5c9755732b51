import Activities
import ByteCoding
import Quantities
import Riding
import Routes
import Simulator
import Workouts

@testable import Sensors

/// A ride engine with scripted devices around it, and a clock that the test moves.
final class Bench {
    struct Device {
        var characteristics: Set<GATTID>
        var constants: [GATTID: String] = [:]
        /// Sent every half second.
        var packets: [GATTID: [UInt8]] = [:]
        /// The answer to a write, and how many seconds it takes.
        var answer: ([UInt8]) -> (bytes: [UInt8], after: Double)? = { _ in nil }
        var takesWrite: ([UInt8]) -> Bool = { _ in true }

        static func ftms(watts: Int = 150, rpm: Int = 90) -> Device {
            Device(
                characteristics: ["2AD2", "2AD9", "2ADA", "2ACC", "2AD6", "2AD8"],
                packets: ["2AD2": bikeData(watts: watts, rpm: rpm)],
                answer: { ([0x80, $0[0], 1], 0.05) })
        }

        static func sensor(_ characteristic: GATTID, _ hex: String) -> Device {
            Device(characteristics: [characteristic], packets: [characteristic: hexBytes(hex)])
        }

        static var tacx: Device {
            Device(
                characteristics: ["6E40FEC2", "6E40FEC3"], packets: ["6E40FEC2": fecPage("19015a0000960030")],
                answer: { $0[4] == 70 && $0[10] == 71 ? (fecPage("47310500ffff2003"), 0.1) : nil })
        }

        static var kickr: Device {
            Device(
                characteristics: ["2A63", "A026E005"], packets: ["2A63": hexBytes("00009600")],
                answer: { ([1, $0[0], 1, 0], 0.1) })
        }
    }

    var engine = RideEngine()
    var devices: [DeviceID: Device] = [:]
    var simulator: SimulatedBike?
    private(set) var writes: [(at: Double, hex: String)] = []
    private(set) var recorded: [Sample] = []
    private(set) var ended: Ride?
    private(set) var capture: CaptureWriter?
    private var due: [(at: Instant, event: TransportEvent)] = []

    init(
        _ steps: [Step]? = [steady(600, 1)], kit: Kit = Kit(), cues: [Cue] = [], course: Course? = nil,
        devices: KeyValuePairs<DeviceID, Device> = ["bike": .ftms()]
    ) {
        var plan = RidePlan(
            workout: steps.map { Workout(name: "Test", blocks: $0.map(Block.step), cues: cues) }, ftp: Watts(200),
            kit: kit)
        plan.course = course
        engine.open(plan)
        capture = engine.ride.map { CaptureWriter(engine: engine, ride: $0) }
        for (id, device) in devices { connect(id, device) }
    }

    var snapshot: RideSnapshot { engine.snapshot }
    var seconds: Double { engine.now.seconds(since: .zero) }
    var powers: [Int?] { recorded.map { $0.values[.power] } }

    /// FTMS targets, with repeats left out.
    var targets: [Int] {
        let all: [Int] = writes.map { hexBytes($0.hex) }.filter { $0[0] == 5 }.map { bytes in
            Int(bytes[1]) + 256 * Int(bytes[2])
        }
        return all.reduce(into: []) { if $0.last != $1 { $0.append($1) } }
    }

    func connect(_ id: DeviceID, _ device: Device) {
        devices[id] = device
        handle(.transport(.connected(id, characteristics: device.characteristics)))
    }

    func simulate(_ bike: SimulatedBike, connecting ids: [DeviceID]) {
        simulator = bike
        for id in ids { carryOut(.connect(id)) }
    }

    func drop(_ id: DeviceID) {
        devices[id] = nil
        handle(.transport(.disconnected(id)))
    }

    func pedal(watts: Int, rpm: Int) { devices["bike"]?.packets["2AD2"] = bikeData(watts: watts, rpm: rpm) }

    func send(_ command: RideCommand) { handle(.command(command)) }

    func packet(_ id: DeviceID, _ characteristic: GATTID, _ hex: String) {
        handle(.transport(.packet(id, characteristic, hexBytes(hex))))
    }

    func takeCapture() -> String {
        ((ended ?? engine.ride).map { CaptureWriter.header(for: $0.plan) } ?? "") + (capture?.takeText() ?? "")
    }

    @discardableResult func pass(_ seconds: Double) -> Bench {
        for _ in 0..<Int(rounding: seconds * 20) {
            handle(.time, at: engine.now.adding(seconds: 0.05))
            while let index = due.firstIndex(where: { $0.at <= engine.now }) {
                handle(.transport(due.remove(at: index).event))
            }
            if engine.now.milliseconds % 250 == 100 {
                for event in simulator?.tick() ?? [] { handle(.transport(event)) }
            }
            guard engine.now.milliseconds % 500 == 100 else { continue }
            for (id, device) in devices.sorted(by: { $0.key.rawValue < $1.key.rawValue }) {
                for (characteristic, bytes) in device.packets.sorted(by: { $0.key.full < $1.key.full }) {
                    handle(.transport(.packet(id, characteristic, bytes)))
                }
            }
        }
        return self
    }

    func handle(_ event: RideEngine.Event, at time: Instant? = nil) {
        capture?.add(event, at: time ?? engine.now)
        for effect in engine.handle(event, at: time ?? engine.now) {
            switch effect {
            case .recorded(let sample): recorded.append(sample)
            case .revised(let samples): recorded = recorded.dropLast(samples.count) + samples
            case .ended(let ride): ended = ride
            case .request(let request): carryOut(request)
            }
        }
    }

    private func carryOut(_ request: TransportRequest) {
        if case .perform(_, .write(_, let bytes)) = request { writes.append((seconds, bytes.hex)) }
        guard case .perform(let id, let operation) = request, let device = devices[id] else {
            for event in simulator?.handle(request) ?? [] { handle(.transport(event)) }
            return
        }
        var succeeded = true
        if case .read(let characteristic) = operation, let hex = device.constants[characteristic] {
            due.append((engine.now, .packet(id, characteristic, hexBytes(hex))))
        } else if case .write(let characteristic, let bytes) = operation {
            succeeded = device.takesWrite(bytes)
            if succeeded, let (answer, delay) = device.answer(bytes) {
                due.append(
                    (
                        engine.now.adding(seconds: delay),
                        .packet(id, characteristic == "6E40FEC3" ? "6E40FEC2" : characteristic, answer)
                    ))
            }
        }
        due.append((engine.now, .completed(id, operation, succeeded: succeeded)))
    }
}

/// What FTMS is told when the trainer is let go: a flat road.
let flatRoad = "11000000002833"

func steady(_ seconds: Double, _ share: Double) -> Step { Step(.steady, seconds: seconds, target: Target(.ftp, share)) }

func hexBytes(_ hex: String) -> [UInt8] { [UInt8](hex: hex) ?? [] }

func fecPage(_ hex: String) -> [UInt8] { FECFrame(sending: hexBytes(hex)).bytes }

func bikeData(watts: Int, rpm: Int) -> [UInt8] {
    [0x44, rpm == 0 ? 0 : 3000, rpm * 2, watts].flatMap { UInt16($0).littleEndianBytes }
}

func crankData(turns: Int, ticks: Int) -> String {
    ([2] + [turns, ticks].flatMap { UInt16(truncatingIfNeeded: $0).littleEndianBytes }).hex
}
