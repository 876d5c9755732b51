import ByteCoding
import Foundation
import Quantities
import Sensors

/// The monitor of a RowErg or SkiErg, with a strap paired to it. It speaks real packets, so that the real driver runs.
public struct SimulatedErg: Sendable {
    public static let monitor: DeviceID = "sim:erg"

    private static let generalStatus: GATTID = "CE060031"
    private static let additionalStatus: GATTID = "CE060032"
    private static let splitStatus: GATTID = "CE060033"
    private static let strokePower: GATTID = "CE060036"
    private static let forceCurve: GATTID = "CE06003D"
    private static let characteristics: Set = [generalStatus, additionalStatus, splitStatus, strokePower, forceCurve]

    private static let tickSeconds = 0.25
    private static let dragFactor: UInt8 = 120
    private static let pointsInCurvePacket = 9
    private static let packetsInCurve = 3

    private let sport: Sport
    private var athlete: SimulatedRider
    private var subscriptions: Set<GATTID> = []
    private var ticks = 0
    private var metres = 0.0
    private var kilocalories = 0.0
    private var strokes = 0.0
    /// Of the last stroke, as the monitor holds it.
    private var pace: ErgPace?

    public init(sport: Sport, athlete: SimulatedRider) {
        self.sport = sport
        self.athlete = athlete
        self.athlete.lagSeconds = 0.3
    }

    /// Answers as a transport would, but at once.
    public mutating func handle(_ request: TransportRequest) -> [TransportEvent] {
        switch request {
        case .scan:
            return []
        case .connect(let device):
            return [.connected(device, characteristics: Self.characteristics)]
        case .disconnect(let device):
            return [.disconnected(device)]
        case .perform(let device, let operation):
            if case .subscribe(let characteristic) = operation {
                subscriptions.insert(characteristic)
            } else {
                subscriptions.remove(operation.characteristic)
            }
            return [.completed(device, operation, succeeded: true)]
        }
    }

    /// Moves on by a quarter of a second. Nothing steers the machine, so the athlete follows the screen's `target`.
    public mutating func tick(target: Watts?) -> [TransportEvent] {
        ticks += 1
        athlete.advance(seconds: Self.tickSeconds, demand: target.map { Double($0.value) }, gradePercent: 0)

        let isResting = target == Watts(0)
        var packets = isResting ? [] : pull()
        if ticks.isMultiple(of: 2) {
            packets += status(isActive: !isResting)
        }
        return packets.filter { subscriptions.contains($0.from) }.map { .packet(Self.monitor, $0.from, $0.bytes) }
    }

    private var strokesPerMinute: Double {
        let atRest = sport == .skiing ? 24.0 : 12
        return atRest + 13 * athlete.power / athlete.ftp
    }

    private mutating func pull() -> [(from: GATTID, bytes: [UInt8])] {
        let strokesBefore = strokes.rounded(.up)
        strokes += strokesPerMinute / 60 * Self.tickSeconds
        let isNewStroke = strokes.rounded(.up) > strokesBefore
        if isNewStroke {
            pace = ErgPace(watts: athlete.power)
        }
        metres += (pace?.metresPerSecond(in: sport) ?? 0) * Self.tickSeconds
        kilocalories += (pace?.kilocaloriesPerHour ?? 0) / 3600 * Self.tickSeconds
        guard isNewStroke else { return [] }

        let stroke = Self.packet(length: 15, [3: Self.bytes(athlete.power, 2), 7: Self.bytes(strokes + 1, 2)])
        return [(Self.strokePower, stroke)] + curvePackets.map { (Self.forceCurve, $0) }
    }

    /// A hump that peaks a little before the middle of the drive.
    private var curvePackets: [[UInt8]] {
        let pointCount = Self.packetsInCurve * Self.pointsInCurvePacket
        let peakPounds = 11 * athlete.power.squareRoot()
        return (0..<Self.packetsInCurve).map { number in
            let points = (0..<Self.pointsInCurvePacket).flatMap { index in
                let part = Double(number * Self.pointsInCurvePacket + index) / Double(pointCount - 1)
                return Self.bytes(peakPounds * sin(.pi * pow(part, 0.8)), 2)
            }
            return [UInt8(Self.packetsInCurve << 4 | Self.pointsInCurvePacket), UInt8(number)] + points
        }
    }

    private func status(isActive: Bool) -> [(from: GATTID, bytes: [UInt8])] {
        let machineType: UInt8 = sport == .skiing ? 128 : 0
        let general = [3: Self.bytes(metres * 10, 3), 9: [isActive ? 1 : 0], 18: [Self.dragFactor]]
        let additional = [
            3: Self.bytes((pace?.metresPerSecond(in: sport) ?? 0) * 1000, 2),
            5: Self.bytes(strokesPerMinute, 1),
            6: Self.bytes(athlete.heartRate, 1),
            16: [machineType],
        ]
        return [
            (Self.generalStatus, Self.packet(length: 19, general)),
            (Self.additionalStatus, Self.packet(length: 17, additional)),
            (Self.splitStatus, Self.packet(length: 20, [6: Self.bytes(kilocalories.rounded(.down), 2)])),
        ]
    }

    private static func packet(length: Int, _ fieldsByOffset: [Int: [UInt8]]) -> [UInt8] {
        var packet = [UInt8](repeating: 0, count: length)
        for (offset, field) in fieldsByOffset {
            packet.replaceSubrange(offset..<offset + field.count, with: field)
        }
        return packet
    }

    private static func bytes(_ value: Double, _ count: Int) -> [UInt8] {
        Array(UInt32(rounding: value).littleEndianBytes.prefix(count))
    }
}
