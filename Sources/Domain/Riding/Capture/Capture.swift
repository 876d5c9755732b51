import ByteCoding
import Foundation
import Quantities
import Sensors
import Workouts

/// A recorded ride's events, ready to be decoded or ridden again.
public struct Capture: Sendable {
    public typealias Entry = (at: Instant, event: RideEngine.Event)

    public static let mostBytes = 300_000_000
    private static let mostAwakeMilliseconds = 72.0 * 3_600_000

    /// Nil in a file of bare packets.
    public private(set) var plan: RidePlan?
    public private(set) var entries: [Entry] = []
    public private(set) var warnings: [String] = []

    public init(text: String) throws(Problem) {
        let decoder = JSONDecoder()
        let lines = text.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        for (index, bytes) in lines.enumerated() where bytes.contains(where: { $0 > 0x20 }) {
            guard let line = try? decoder.decode(CaptureLine.self, from: Data(bytes)) else {
                guard index == lines.count - 1, !entries.isEmpty else {
                    throw Problem(
                        "Line \(index + 1) is not a capture line. A packet has t_ms, device, characteristic and hex.")
                }
                warnings.append("The last line is cut off and was left out.")
                break
            }
            do { try read(line) } catch { throw Problem("Line \(index + 1): \(error)") }
        }
        guard !entries.isEmpty else { throw Problem("It holds no packets.") }
        try checkLength()
    }

    /// What each packet line says, in order, as its device's decoder understands it at that moment.
    public var readings: [(at: Instant, device: DeviceID, reading: Reading)] {
        var links: [DeviceID: DeviceLink] = [:]
        return entries.compactMap { at, event in
            if case .transport(.disconnected(let device)) = event { links[device] = nil }
            guard case .transport(.packet(let device, let characteristic, let bytes)) = event else { return nil }
            let decoded = links[device, default: DeviceLink(characteristics: [])]
                .receive(bytes, from: characteristic, for: plan?.kit.equipment ?? Equipment(), at: at)
            return (at, device, decoded?.reading ?? Reading())
        }
    }

    /// The events to feed to an engine whose ride was set up at `origin`. The last one finishes the ride.
    public func script(from origin: Instant) -> [Entry] {
        // Bare packets may come from any clock, and say nothing of connecting.
        let shift = origin.milliseconds - (plan == nil ? entries.first?.at.milliseconds ?? 0 : 0)
        func shifted(_ time: Instant) -> Instant { Instant(milliseconds: time.milliseconds + shift) }
        var script: [Entry] = []
        if plan == nil {
            var found: [(device: DeviceID, characteristics: Set<GATTID>)] = []
            var indices: [DeviceID: Int] = [:]
            for case (_, .transport(.packet(let device, let characteristic, _))) in entries {
                let index = indices[device] ?? found.count
                if index == found.count { found.append((device, [])) }
                indices[device] = index
                found[index].characteristics.insert(characteristic)
            }
            script = found.map { (origin, .transport(.connected($0.device, characteristics: $0.characteristics))) }
        }
        for (at, event) in entries {
            if case .stalled(let until) = event {
                script.append((shifted(at), .stalled(until: shifted(until))))
            } else {
                script.append((shifted(at), event))
            }
        }
        let end = script.map(\.at).max() ?? origin
        return script + [(plan == nil ? end.adding(seconds: 0.999) : end, .command(.finish))]
    }

    private mutating func read(_ line: CaptureLine) throws(Problem) {
        if let version = line.version {
            guard version <= CaptureLine.currentVersion else { throw Problem("it needs a newer paincave.") }
            guard let plan = line.plan, WorkoutLimits.ftp ~= plan.ftp.value,
                500...4000 ~= plan.kit.equipment.wheelMillimetres, 20...300 ~= plan.kit.equipment.riderKilograms,
                plan.course?.isSound != false
            else { throw Problem("the FTP, the wheel size, the weight or the route is missing or out of range.") }
            try plan.workout?.checkLimits()
            return self.plan = plan
        }
        let at = try Self.instant(line.time)
        let device = line.device ?? "Device"
        switch (line.event, line.event.flatMap(CaptureLine.Kind.init)) {
        case (nil, _):
            guard let characteristic = line.characteristic, let bytes = line.hex.flatMap([UInt8].init(hex:)) else {
                throw Problem("a packet needs a characteristic, and its bytes as pairs of hex digits.")
            }
            entries.append((at, .transport(.packet(device, characteristic, bytes))))
        case (_, .connected):
            entries.append((at, .transport(.connected(device, characteristics: Set(line.characteristics ?? [])))))
        case (_, .disconnected): entries.append((at, .transport(.disconnected(device))))
        case (_, .command): if let command = line.command { entries.append((at, .command(command))) }
        case (_, .stalled): try entries.append((at, .stalled(until: Self.instant(line.until))))
        case (_, .write), (_, nil): break
        }
    }

    private static func instant(_ milliseconds: Double?) throws(Problem) -> Instant {
        guard let milliseconds, 0...1e13 ~= milliseconds else {
            throw Problem("its time in ms is missing or out of range.")
        }
        return Instant(milliseconds: Int(rounding: milliseconds))
    }

    /// Riding it again costs time for every second that the hub was awake.
    private func checkLength() throws(Problem) {
        var (clock, awake) = (plan == nil ? entries.first?.at ?? .zero : .zero, 0.0)
        for (at, event) in entries {
            awake += max(0, at.seconds(since: clock) * 1000)
            clock = max(clock, at)
            if case .stalled(let until) = event { clock = max(clock, until) }
        }
        guard awake <= Self.mostAwakeMilliseconds else {
            throw Problem("It spans over 72 hours. Check its t_ms values.")
        }
    }
}
