import ByteCoding
import Quantities
import TestSupport
import Testing

@testable import Sensors

private let entries = Shared.json("protocols/packets.json").list.filter {
    !["ant-", "dircon"].contains(where: ($0["id"].text ?? "").hasPrefix)
}

private func expect(_ wanted: Loose, in found: [String: Any?], _ id: String) {
    for (key, value) in wanted.members {
        let tolerance = key == "cadence_rpm" || key.hasPrefix("last_computed_cadence") ? 0.01 : 0.0001
        #expect(
            found[key].map { Loose($0).matches(value, within: tolerance) } == true,
            "\(id): \(key) is \(Loose(found[key] ?? nil)), not \(value)")
    }
}

@Suite struct PacketTests {
    @Test(.enabled(if: Shared.isPresent), arguments: entries.compactMap { $0["id"].text })
    func packetGivesItsValues(id: String) throws {
        let entry = try #require(entries.first { $0["id"].text == id })
        let characteristic = GATTID(entry["characteristic"].text ?? "")
        guard let packet = entry["hex"].text.flatMap([UInt8].init(hex:)) else { return try check(sequence: entry, id) }
        if entry["direction"].text == "to_device" {
            #expect(bytes(for: entry["expected"], to: characteristic, length: packet.count)?.hex == packet.hex)
        } else {
            try expect(entry["expected"], in: fields(of: packet, from: characteristic), id)
        }
    }

    private func check(sequence entry: Loose, _ id: String) throws {
        var link = DeviceLink(characteristics: [])
        var outcome: [String: Any?] = [:]
        var (metres, resets, lastMetres, now) = (0.0, 0, 0.0, Instant.zero)
        var latest: [Metric: Double] = [:]
        for step in entry["sequence"].list {
            let characteristic = GATTID(step["characteristic"].text ?? entry["characteristic"].text ?? "")
            let packet = try #require(step["hex"].text.flatMap([UInt8].init(hex:)))
            now = Instant(milliseconds: step["t_ms"].whole ?? 0)
            let reading = link.receive(packet, from: characteristic, for: Equipment(wheelMillimetres: 1000), at: now)?
                .reading
            var found = try fields(of: packet, from: characteristic)
            if ["2A5B", "2A63"].contains(characteristic.short) {
                found["cadence_rpm"] = reading?[.cadence] as Any?
                found["wheel_rev_per_s"] = reading?[.speed] as Any?
                (found["new_crank_event"], found["new_wheel_event"]) = (
                    reading?[.cadence] != nil, reading?[.speed] != nil
                )
            }
            expect(step["expected"], in: found, "\(id) at \(now.milliseconds)")
            outcome.merge(found.filter { $0.value != nil }) { $1 }
            latest.merge(reading?.values ?? [:]) { $1 }
            metres += reading?.metresAdded ?? 0
            if characteristic == "CE060031", let total = found["distance_m"] as? Double {
                (resets, lastMetres) = (resets + (total < lastMetres ? 1 : 0), total)
            }
        }
        let held = link.heldReadings(at: now).first?.reading
        let totals: [String: Any?] = [
            "distance_covered_m": metres, "distance_added_m": metres, "distance_resets": resets,
            "strokes": outcome["stroke_count"] ?? nil,
            "last_computed_cadence_rpm": latest[.cadence], "last_computed_wheel_rev_per_s": latest[.speed],
            "final_cadence_rpm": held?[.cadence], "final_speed_m_per_s": held?[.speed], "final_power_w": latest[.power],
        ]
        expect(entry["expected"], in: outcome.merging(totals) { $1 }, id)
    }

    @Test func noPacketTrapsOrLeavesAnImpossibleValue() {
        var random = SeededRandom(seed: 4)
        let real = entries.compactMap { $0["hex"].text.flatMap([UInt8].init(hex:)) } + [[0x44, 0, 1, 2, 3, 4, 5, 6]]
        let others: [GATTID] = ["2ACC", "2AD6", "2AD8", "2AD9", "2ADA", "2A19", "A026E005"]
        for control in ControlProtocol.all {
            let characteristics = SensorProtocol.all.dropFirst().flatMap(\.notifies) + others
            var link = DeviceLink(characteristics: [control.writes])
            for step in 0..<6000 {
                let whole = real.randomElement(using: &random) ?? []
                let noise = (0..<Int.random(in: 0...40, using: &random)).map { _ in
                    UInt8.random(in: 0...255, using: &random)
                }
                let framed = FECFrame(sending: Array((noise + repeatElement(25, count: 8)).prefix(8))).bytes
                let packet = [noise, framed, whole.mutated(using: &random), Array(whole.prefix(step % 20))][step % 4]
                let from = (characteristics + SensorProtocol.pm5.notifies).randomElement(using: &random) ?? ""
                let now = Instant(milliseconds: step * 100)
                let reading = link.receive(packet, from: from, for: Equipment(), at: now)?.reading
                #expect(reading?.values.values.allSatisfy { $0.isFinite && $0 >= 0 } != false)
                let load = [TrainerLoad.power(Watts(300)), .resistance(0.5), .grade(percent: 4), .released][
                    step / 7 % 4]
                if let operation = link.nextOperation(toward: load, for: Equipment(), at: now) {
                    link.completed(operation, succeeded: true, at: now)
                }
            }
        }
    }
}
