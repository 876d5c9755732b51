import Quantities
import Riding
import Routes
import Sensors
import Workouts

/// What reaches the ride engine from outside.
enum RideTargets {
    private static let ftp = Watts(200)
    /// The engine works through every second of a gap, so a long one would only look like a hang.
    private static let longestGapSeconds = 20.0

    private static let device: DeviceID = "device"
    private static let packetLengthLimit = 40
    private static let pauseStepsPerSecond = 200.0

    static func capture(_ bytes: [UInt8]) throws {
        let capture = try Capture(text: bytes.text)
        var engine = RideEngine()
        engine.open(capture.plan ?? RidePlan(workout: nil, ftp: ftp))
        for entry in capture.script(from: .zero) where entry.at.seconds(since: engine.now) < longestGapSeconds {
            _ = engine.handle(entry.event, at: entry.at)
            if let road = engine.snapshot.road {
                _ = road.journey.ghost(on: road.course)
            }
        }
        _ = capture.readings
    }

    /// A byte for the characteristic, one for the pause, one for the length, and then the packet; and so on.
    static func packets(_ bytes: [UInt8]) {
        let characteristics = Characteristics.all
        let absent = Characteristics.sometimesAbsent.picked(by: bytes)
        var engine = engine(connectedTo: Set(characteristics).subtracting([absent]))

        var rest = bytes[...]
        while let choice = rest.popFirst(), let pause = rest.popFirst(), let lengthByte = rest.popFirst() {
            let characteristic = characteristics[Int(choice) % characteristics.count]
            let time = engine.now.adding(seconds: Double(pause) / pauseStepsPerSecond)
            let length = Int(lengthByte) % packetLengthLimit
            let packet = Array(rest.prefix(length))
            rest = rest.dropFirst(length)
            deliver(.packet(device, characteristic, packet), to: &engine, at: time)
        }
        _ = engine.snapshot
    }

    private static func engine(connectedTo characteristics: Set<GATTID>) -> RideEngine {
        var engine = RideEngine()
        engine.open(RidePlan(workout: Workout.builtIn.first, ftp: ftp))
        _ = engine.handle(.transport(.connected(device, characteristics: characteristics)), at: .zero)
        return engine
    }

    /// Whatever the engine then asks of the device succeeds at once.
    private static func deliver(_ event: TransportEvent, to engine: inout RideEngine, at time: Instant) {
        let effects = engine.handle(.transport(event), at: time)
        for case .request(.perform(let device, let operation)) in effects {
            _ = engine.handle(.transport(.completed(device, operation, succeeded: true)), at: engine.now)
        }
    }
}

/// What the fuzzed device offers.
private enum Characteristics {
    private static let batteryLevel: GATTID = "2A19"
    private static let ftmsControlPoint: GATTID = "2AD9"
    private static let ftmsStatus: GATTID = "2ADA"
    private static let ftmsFeatures: GATTID = "2ACC"
    private static let ftmsResistanceRange: GATTID = "2AD6"
    private static let ftmsPowerRange: GATTID = "2AD8"
    private static let wahooControl: GATTID = "A026E005"
    private static let fecControl: GATTID = "6E40FEC3"

    /// An input names them by their place in this list.
    static let all: [GATTID] =
        SensorProtocol.all.flatMap(\.notifies) + [
            batteryLevel,
            ftmsControlPoint,
            ftmsStatus,
            ftmsFeatures,
            ftmsResistanceRange,
            ftmsPowerRange,
            wahooControl,
            fecControl,
        ]

    /// Without one of them, the engine may pick another way to control the trainer.
    static let sometimesAbsent = [batteryLevel, ftmsControlPoint, fecControl]
}
