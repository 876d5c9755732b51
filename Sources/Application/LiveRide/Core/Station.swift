import Quantities
import Riding
import Sensors
import Simulator

/// An engine with the devices that it holds. Each ride has one, and so has the pool, for the devices that are free.
struct Station: Sendable {
    var engine: RideEngine
    /// Nil where there is no ride to capture.
    var capture: CaptureWriter?
    /// What the engine has asked for, and its owner has yet to carry out.
    var effects: [RideEngine.Effect] = []
    /// It takes the place of every real device.
    private(set) var simulation: Simulation?
    /// It rises with each event, so that a screen is sent nothing where nothing can have changed.
    private(set) var revision = 0

    init(engine: RideEngine) {
        self.engine = engine
    }

    mutating func simulate(_ new: Simulation) {
        simulation = new
        for advertisement in new.devices {
            send(.connect(advertisement.device))
        }
    }

    /// Gives the engine one event.
    mutating func run(_ event: RideEngine.Event, at time: Instant) {
        let now = max(time, engine.now)
        revision += 1
        capture?.add(event, at: now)

        var requests: [TransportRequest] = []
        for effect in engine.handle(event, at: now) {
            if case .request(let request) = effect {
                requests.append(request)
            } else {
                effects.append(effect)
            }
        }
        for request in requests {
            send(request)
        }
    }

    mutating func tick() {
        run(.time, at: engine.nextTick)
        for event in simulation?.tick(target: engine.ride?.target) ?? [] {
            run(.transport(event), at: engine.now)
        }
    }

    /// To a replay it is as if the device had just connected.
    mutating func adopt(_ link: DeviceLink, of device: DeviceID, at now: Instant) {
        run(.time, at: now)
        capture?.add(.transport(.connected(device, characteristics: link.characteristics)), at: engine.now)
        engine.adopt(link, of: device)
    }

    /// Nil if it is not connected.
    mutating func release(_ device: DeviceID, at now: Instant) -> DeviceLink? {
        guard let link = engine.link(to: device) else { return nil }
        run(.transport(.disconnected(device)), at: now)
        return link
    }

    private mutating func send(_ request: TransportRequest) {
        capture?.add(request, at: engine.now)
        guard let answers = simulation?.handle(request) else {
            effects.append(.request(request))
            return
        }
        for event in answers {
            run(.transport(event), at: engine.now)
        }
    }
}
