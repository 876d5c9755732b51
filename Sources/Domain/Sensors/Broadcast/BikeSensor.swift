import ByteCoding
import Quantities

/// Turns a bike's readings into the packets of a power meter, a speed and cadence sensor and an FTMS bike.
///
/// Watts go out only when they have been measured anew, so a stop or a dropout never repeats them. Once they are zero
/// or gone, zeros go out each second: apps take a silent sensor for a dead one.
public struct BikeSensor: Sendable {
    /// A packet, and the characteristic that it goes out on.
    public struct Notification: Equatable, Sendable {
        public let characteristic: GATTID
        public let bytes: [UInt8]
    }

    /// Paces the packets of one kind.
    private struct Pacer: Sendable {
        private static let secondsBetweenZeros = 1.0

        let leastSecondsBetween: Double
        private var last: Sent<BikeReading>?

        init(leastSecondsBetween: Double) {
            self.leastSecondsBetween = leastSecondsBetween
        }

        /// If it says yes, the reading counts as sent.
        mutating func letsPass(_ reading: BikeReading, at now: Instant) -> Bool {
            guard isDue(reading, at: now) else { return false }
            last = Sent(reading, at: now)
            return true
        }

        private func isDue(_ reading: BikeReading, at now: Instant) -> Bool {
            guard let last else { return true }
            guard reading.hasPower else {
                return last.command.hasPower || now.hasWaited(Self.secondsBetweenZeros, since: last.time)
            }
            let isNew = reading.powerMeasuredAt != last.command.powerMeasuredAt || reading.watts != last.command.watts
            return isNew && now.hasWaited(leastSecondsBetween, since: last.time)
        }
    }

    /// A client turns the wheel's turns into speed with a size of its own, which should be this one.
    public static let wheelMillimetres = 2096

    private var wheel: TurnCounter
    private var crank: TurnCounter
    private var bikeDataPacer = Pacer(leastSecondsBetween: 0)
    /// Some apps show a cadence of 0 for a packet with no new turn. Just under a second lets a 1 Hz source through.
    private var turnsPacer = Pacer(leastSecondsBetween: 0.9)

    public init() {
        self.init(wheel: TurnCounter(), crank: TurnCounter())
    }

    package init(wheel: TurnCounter, crank: TurnCounter) {
        self.wheel = wheel
        self.crank = crank
    }

    /// Call it after each of the bike's packets, and a few times a second.
    public mutating func notifications(for reading: BikeReading, at now: Instant) -> [Notification] {
        crank.advance(to: now, thenTurningAt: (reading.cadence ?? 0) / 60)
        wheel.advance(to: now, thenTurningAt: (reading.metresPerSecond ?? 0) / Self.wheelMillimetres.thousandths)

        var due: [Notification] = []
        if bikeDataPacer.letsPass(reading, at: now) {
            due.append(Notification(characteristic: .indoorBikeData, bytes: Self.bikeData(reading)))
        }
        if turnsPacer.letsPass(reading, at: now) {
            due.append(Notification(characteristic: .cyclingPowerMeasurement, bytes: cyclingPower(reading)))
            due.append(Notification(characteristic: .speedCadenceMeasurement, bytes: speedAndCadence))
        }
        return due
    }

    /// Always the same fields: MyWhoosh goes by the flags of the first packet.
    static func bikeData(_ reading: BikeReading) -> [UInt8] {
        IndoorBikeField.packet(
            metresPerSecond: reading.metresPerSecond ?? 0,
            cadence: reading.cadence ?? 0,
            watts: reading.watts ?? 0
        )
    }

    func cyclingPower(_ reading: BikeReading) -> [UInt8] {
        let flags: CyclingPowerMeasurement.Flags = [.wheel, .crank]
        var bytes = UInt16(flags.rawValue).littleEndianBytes
        bytes += Int16(rounding: reading.watts ?? 0).littleEndianBytes
        bytes += turns(wheelTicksPerSecond: CyclingPowerMeasurement.wheelTicksPerSecond)
        return bytes
    }

    private var speedAndCadence: [UInt8] {
        let flags: SpeedCadenceMeasurement.Flags = [.wheel, .crank]
        return [UInt8(flags.rawValue)] + turns(wheelTicksPerSecond: SpeedCadenceMeasurement.wheelTicksPerSecond)
    }

    private func turns(wheelTicksPerSecond: Double) -> [UInt8] {
        let wheelBytes = wheel.bytes(countedIn: UInt32.self, ticksPerSecond: wheelTicksPerSecond)
        let crankBytes = crank.bytes(countedIn: UInt16.self, ticksPerSecond: WheelAndCrank.crankTicksPerSecond)
        return wheelBytes + crankBytes
    }
}

extension BikeReading {
    fileprivate var hasPower: Bool { watts ?? 0 > 0 }
}
