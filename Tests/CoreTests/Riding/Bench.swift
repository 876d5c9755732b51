import Activities
import ByteCoding
import Quantities
import Riding
import Routes
import Sensors
import Simulator
import Workouts

/// A ride engine with scripted devices around it, and a clock that the test moves. The rider's FTP is 200 W.
final class Bench {
    struct Write {
        let atSeconds: Double
        let bytes: [UInt8]

        var hex: String { bytes.hex }
    }

    private struct Delayed {
        let until: Instant
        let event: TransportEvent
    }

    private static let stepsPerSecond = 20.0
    /// Devices send between the engine's ticks.
    private static let sendingOffsetMilliseconds = 100

    var engine = RideEngine()
    var devices: [DeviceID: Device] = [:]
    private(set) var simulator: SimulatedBike?
    private(set) var writes: [Write] = []
    private(set) var recorded: [Sample] = []
    private(set) var ended: Ride?
    private var capture: CaptureWriter?
    private var delayed: [Delayed] = []

    init(plan: RidePlan, devices: KeyValuePairs<DeviceID, Device> = ["bike": .ftms()]) {
        engine.open(plan)
        if let ride = engine.ride {
            capture = CaptureWriter(engine: engine, ride: ride)
        }
        for (id, device) in devices {
            connect(id, device)
        }
    }

    /// With no steps it is a free ride.
    convenience init(
        _ steps: [Step]? = [steady(600, 1)],
        kit: Kit = Kit(),
        cues: [Cue] = [],
        course: Course? = nil,
        devices: KeyValuePairs<DeviceID, Device> = ["bike": .ftms()]
    ) {
        let workout = steps.map { Workout(name: "Test", blocks: $0.map(Block.step), cues: cues) }
        var plan = RidePlan(workout: workout, ftp: Watts(200), kit: kit)
        plan.course = course
        self.init(plan: plan, devices: devices)
    }

    // MARK: What has happened

    var snapshot: RideSnapshot { engine.snapshot }

    var powers: [Int?] { recorded.map { $0.values[.power] } }

    /// FTMS targets, with repeats left out.
    var targets: [Int] {
        var targets: [Int] = []
        for write in writes where write.bytes.first == Opcode.setPower {
            let watts = Int(write.bytes[1]) + 256 * Int(write.bytes[2])
            if watts != targets.last {
                targets.append(watts)
            }
        }
        return targets
    }

    var secondsBetweenWrites: [Double] {
        zip(writes, writes.dropFirst()).map { earlier, later in later.atSeconds - earlier.atSeconds }
    }

    /// What is written to devices while `action` runs, in hex.
    func written(during action: () -> Void) -> [String] {
        let before = writes.count
        action()
        return writes[before...].map(\.hex)
    }

    func takeCapture() -> String {
        guard let ride = ended ?? engine.ride, let lines = capture?.takeText() else { return "" }
        return CaptureWriter.header(for: ride.plan) + lines
    }

    // MARK: Making things happen

    func connect(_ id: DeviceID, _ device: Device) {
        devices[id] = device
        handle(.transport(.connected(id, characteristics: device.characteristics)))
    }

    func simulate(_ bike: SimulatedBike, connecting ids: [DeviceID]) {
        simulator = bike
        for id in ids {
            carryOut(.connect(id))
        }
    }

    func drop(_ id: DeviceID) {
        devices[id] = nil
        handle(.transport(.disconnected(id)))
    }

    /// The device stays connected, and sends nothing more.
    func silence(_ id: DeviceID) {
        devices[id]?.packets = [:]
    }

    func pedal(watts: Int, rpm: Int) {
        devices["bike"]?.packets[.bikeData] = Packet.bikeData(watts: watts, rpm: rpm)
    }

    func send(_ command: RideCommand) {
        handle(.command(command))
    }

    func packet(_ id: DeviceID, _ characteristic: GATTID, _ bytes: [UInt8]) {
        handle(.transport(.packet(id, characteristic, bytes)))
    }

    @discardableResult func pass(_ seconds: Double) -> Bench {
        for _ in 0..<Int(rounding: seconds * Self.stepsPerSecond) {
            handle(.time, at: engine.now.adding(seconds: 1 / Self.stepsPerSecond))
            deliverDueEvents()
            if isTimeToSend(everyMilliseconds: 250) {
                deliver(simulator?.tick() ?? [])
            }
            if isTimeToSend(everyMilliseconds: 500) {
                sendPackets()
            }
        }
        return self
    }

    func handle(_ event: RideEngine.Event, at time: Instant? = nil) {
        let time = time ?? engine.now
        capture?.add(event, at: time)
        for effect in engine.handle(event, at: time) {
            switch effect {
            case .recorded(let sample):
                recorded.append(sample)
            case .revised(let samples):
                recorded = recorded.dropLast(samples.count) + samples
            case .ended(let ride):
                ended = ride
            case .request(let request):
                capture?.add(request, at: engine.now)
                carryOut(request)
            }
        }
    }

    // MARK: The devices' side

    private func isTimeToSend(everyMilliseconds period: Int) -> Bool {
        engine.now.milliseconds % period == Self.sendingOffsetMilliseconds
    }

    private func deliver(_ events: [TransportEvent]) {
        for event in events {
            handle(.transport(event))
        }
    }

    private func deliver(_ event: TransportEvent, afterSeconds seconds: Double) {
        delayed.append(Delayed(until: engine.now.adding(seconds: seconds), event: event))
    }

    private func deliverDueEvents() {
        while let index = delayed.firstIndex(where: { $0.until <= engine.now }) {
            handle(.transport(delayed.remove(at: index).event))
        }
    }

    /// In a fixed order, so that a test goes the same way each time.
    private func sendPackets() {
        for (id, device) in devices.sorted(by: { $0.key.rawValue < $1.key.rawValue }) {
            for (characteristic, bytes) in device.packets.sorted(by: { $0.key.full < $1.key.full }) {
                packet(id, characteristic, bytes)
            }
        }
    }

    private func carryOut(_ request: TransportRequest) {
        if case .perform(_, .write(_, let bytes)) = request {
            writes.append(Write(atSeconds: engine.now.seconds(since: .zero), bytes: bytes))
        }
        if case .perform(let id, let operation) = request, let device = devices[id] {
            let succeeded = perform(operation, on: device, id: id)
            deliver(.completed(id, operation, succeeded: succeeded), afterSeconds: 0)
        } else {
            deliver(simulator?.handle(request) ?? [])
        }
    }

    private func perform(_ operation: GATTOperation, on device: Device, id: DeviceID) -> Bool {
        switch operation {
        case .subscribe, .unsubscribe:
            break
        case .read(let characteristic):
            if let hex = device.constants[characteristic] {
                deliver(.packet(id, characteristic, Packet.hex(hex)), afterSeconds: 0)
            }
        case .write(let characteristic, let bytes):
            guard device.takesWrite(bytes) else { return false }
            if let answer = device.answer(bytes) {
                let sender = device.answersOn ?? characteristic
                deliver(.packet(id, sender, answer), afterSeconds: device.secondsToAnswer)
            }
        }
        return true
    }
}

func steady(_ seconds: Double, _ shareOfFTP: Double) -> Step {
    Step(.steady, seconds: seconds, target: Target(.ftp, shareOfFTP))
}
