import ByteCoding
import Quantities
import TestSupport
import Testing

@testable import Sensors

@Suite(.enabled(if: Shared.isPresent)) struct SharedPacketTests {
    private static let neverSent: Set = ["ftms-cmd-pause", "fec-cmd-01"]
    private static let neverSubscribedTo: Set = [
        "ftms-training-status", "pm5-0014-firmware", "pm5-0034-default-rate", "pm5-0039-summary",
    ]
    private static let idleStatuses: Set = ["ftms-status-sim", "ftms-status-stopped", "ftms-status-started"]
    private static let unused = neverSent.union(neverSubscribedTo).union(idleStatuses)
    private static let used = SharedPacket.all.filter { !unused.contains($0.id) }
    static let idleStatusPackets = SharedPacket.all.filter { idleStatuses.contains($0.id) }
    static let singleNotifications = used.filter { !$0.isCommand && !$0.isSequence }

    @Test(arguments: idleStatusPackets)
    func aStatusThatCallsForNoActionIsPassedOver(entry: SharedPacket) throws {
        let bytes = try #require(entry.bytes)
        #expect(FTMSStatus(bytes) == nil)
    }

    @Test(arguments: used.filter(\.isCommand))
    func aCommandGivesItsBytes(entry: SharedPacket) throws {
        let wanted = try #require(entry.bytes)
        let command = SharedCommand(description: entry.json["expected"], length: wanted.count)
        #expect(command.bytes(for: entry.characteristic)?.hex == wanted.hex)
    }

    @Test(arguments: singleNotifications)
    func aPacketGivesItsValues(entry: SharedPacket) throws {
        let bytes = try #require(entry.bytes)
        let fields = try PacketFields(bytes, from: entry.characteristic)
        expect(entry.expected, in: fields)
    }

    @Test(arguments: used.filter(\.isSequence))
    func aSequenceGivesItsValuesAtEachStepAndInAll(entry: SharedPacket) throws {
        var run = SequenceRun()
        for step in entry.steps {
            let characteristic = step["characteristic"].text.map { GATTID($0) } ?? entry.characteristic
            let bytes = try #require(step["hex"].text.flatMap([UInt8].init(hex:)))
            let now = Instant(milliseconds: step["t_ms"].whole ?? 0)
            let fields = try run.receive(bytes, from: characteristic, at: now)
            expect(step["expected"].members, in: fields, context: "at \(now.milliseconds) ms")
        }
        expect(entry.expected, in: run.outcome)
    }

    /// A key that is neither read nor listed as passed over fails, so that a slip cannot hide.
    private func expect(_ expected: [String: Loose], in fields: PacketFields, context: String = "") {
        for (key, wanted) in expected where !fields.passedOver.contains(key) {
            guard let value = fields.values[key] else {
                Issue.record("\(key) is not read \(context)")
                continue
            }
            let isRoundedCadence = key == "cadence_rpm" || key == "last_computed_cadence_rpm"
            let tolerance = isRoundedCadence ? 0.01 : 0.0001
            let found = Loose(value)
            #expect(found.matches(wanted, within: tolerance), "\(key) is \(found), not \(wanted) \(context)")
        }
    }
}

/// Feeds a sequence to one device's decoders, and adds up what they make of it.
private struct SequenceRun {
    /// With a wheel of one metre, a speed is also the turns in a second.
    private let equipment = Equipment(wheelMillimetres: 1000)
    private var link = DeviceLink(characteristics: [])
    private var now = Instant.zero
    private var latestFields = PacketFields()
    private var latestValues: [Metric: Double] = [:]
    private var metres = 0.0
    private var previousTotalMetres = 0.0
    private var restarts = 0

    mutating func receive(_ bytes: [UInt8], from characteristic: GATTID, at time: Instant) throws -> PacketFields {
        now = time
        let reading = link.receive(bytes, from: characteristic, for: equipment, at: now)?.reading ?? Reading()
        latestValues.merge(reading.values) { _, new in new }
        metres += reading.metresAdded ?? 0

        var fields = try PacketFields(bytes, from: characteristic)
        if characteristic == .speedCadenceMeasurement || characteristic == .cyclingPowerMeasurement {
            fields.add([
                "cadence_rpm": reading[.cadence],
                "wheel_rev_per_s": reading[.speed],
                "new_crank_event": reading[.cadence] != nil,
                "new_wheel_event": reading[.speed] != nil,
            ])
        }
        if case .generalStatus(let status) = try PM5Packet(bytes, from: characteristic) {
            countRestart(totalMetres: status.metres, metresAdded: reading.metresAdded)
        }
        latestFields.add(fields.values.filter { $0.value != nil })
        latestFields.passedOver.formUnion(fields.passedOver)
        return fields
    }

    var outcome: PacketFields {
        let held = link.heldReadings(at: now).first?.reading
        var fields = latestFields
        fields.add([
            "distance_covered_m": metres,
            "distance_added_m": metres,
            "distance_resets": restarts,
            "strokes": latestFields.values["stroke_count"] ?? nil,
            "last_computed_cadence_rpm": latestValues[.cadence],
            "last_computed_wheel_rev_per_s": latestValues[.speed],
            "final_cadence_rpm": held?[.cadence],
            "final_speed_m_per_s": held?[.speed],
            "final_power_w": latestValues[.power],
        ])
        return fields
    }

    /// The decoder has seen a restart when it counts the monitor's whole total as new, though there was one before.
    private mutating func countRestart(totalMetres: Double, metresAdded: Double?) {
        if previousTotalMetres > 0, metresAdded == totalMetres {
            restarts += 1
        }
        previousTotalMetres = totalMetres
    }
}
