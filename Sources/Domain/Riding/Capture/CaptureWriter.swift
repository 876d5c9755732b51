import ByteCoding
import Foundation
import Quantities
import Routes
import Sensors

/// Writes a ride's events as JSON Lines. Devices are numbered, because names and addresses identify them.
public struct CaptureWriter: Sendable {
    private let origin: Instant
    private var aliases: [DeviceID: DeviceID] = [:]
    private var text = ""

    /// Starts with what the engine already knows. Pass `interruptedAt` to go on with an earlier capture.
    public init(engine: RideEngine, ride: Ride, interruptedAt milliseconds: Int? = nil) {
        origin = ride.origin
        let now = engine.lastTick
        if let milliseconds {
            add(.stalled(until: now), at: Instant(milliseconds: origin.milliseconds + milliseconds))
        }
        for entry in engine.links {
            add(.transport(.connected(entry.device, characteristics: entry.link.characteristics)), at: now)
        }
        // The earlier part of a capture may have set a preference that no longer holds.
        let isContinued = milliseconds != nil
        for metric in Metric.allCases {
            let source = engine.preferredSources[metric]
            if source != nil || isContinued {
                add(.command(.prefer(metric, source: source)), at: now)
            }
        }
    }

    /// A capture's first line.
    public static func header(for plan: RidePlan) -> String {
        var plan = plan
        plan.course = plan.course?.anonymous
        // The capture says when the ride ended, which a resumed ride's first plan cannot know.
        plan.endsWithWorkout = false
        plan.endsAfterSeconds = nil
        return text(of: CaptureLine(version: .current, plan: RidePlanRecord(plan)))
    }

    /// The lines added since the last call. They follow the header.
    public mutating func takeText() -> String {
        defer { text = "" }
        return text
    }

    /// Adds an event that the engine is given, unless it has no bearing on the samples.
    public mutating func add(_ event: RideEngine.Event, at now: Instant) {
        switch event {
        case .time:
            break
        case .transport(let event):
            add(event, at: now)
        case .command(let command):
            var line = line(.command, at: now)
            line.command = RideCommandRecord(anonymous(command))
            append(line)
        case .stalled(let end):
            var line = line(.stalled, at: now)
            line.untilMilliseconds = Double(milliseconds(to: end))
            append(line)
        }
    }

    /// Adds a write to a device, for whoever reads the capture. A replay works out its own.
    public mutating func add(_ request: TransportRequest, at now: Instant) {
        guard case .perform(let device, .write(let characteristic, let bytes)) = request else { return }
        var line = line(.write, at: now)
        line.device = alias(of: device)
        line.writtenTo = characteristic
        line.writtenHex = bytes.hex
        append(line)
    }

    private static func text(of line: CaptureLine) -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        // Only a number that is not finite can fail, and a capture is not worth stopping a ride for.
        guard let json = try? encoder.encode(line) else { return "" }
        return String(decoding: json, as: UTF8.self) + "\n"
    }

    private mutating func add(_ event: TransportEvent, at now: Instant) {
        switch event {
        case .radio, .seen, .discovering, .failed, .completed:
            break
        case .packet(let device, let characteristic, let bytes):
            addPacket(bytes, from: characteristic, of: device, at: now)
        case .connected(let device, let characteristics):
            var line = line(.connected, at: now)
            line.device = alias(of: device)
            line.characteristics = characteristics.sorted { $0.full < $1.full }
            append(line)
        case .disconnected(let device):
            var line = line(.disconnected, at: now)
            line.device = alias(of: device)
            append(line)
        }
    }

    /// Written by hand for speed. All three strings are our own, and need no escaping.
    private mutating func addPacket(_ bytes: [UInt8], from sender: GATTID, of device: DeviceID, at now: Instant) {
        let time = milliseconds(to: now)
        let name = alias(of: device).rawValue
        let anonymousBytes = SensorProtocol.carried(by: sender)?.anonymise(bytes) ?? bytes
        text += """
            {"t_ms":\(time),"device":"\(name)","characteristic":"\(sender.short)","hex":"\(anonymousBytes.hex)"}\n
            """
    }

    private func milliseconds(to time: Instant) -> Int {
        time.milliseconds - origin.milliseconds
    }

    private func line(_ kind: CaptureLine.Kind, at time: Instant) -> CaptureLine {
        CaptureLine(kind, atMilliseconds: milliseconds(to: time))
    }

    private mutating func append(_ line: CaptureLine) {
        text += Self.text(of: line)
    }

    private mutating func anonymous(_ command: RideCommand) -> RideCommand {
        guard case .prefer(let metric, var source?) = command else { return command }
        source.device = alias(of: source.device)
        return .prefer(metric, source: source)
    }

    private mutating func alias(of device: DeviceID) -> DeviceID {
        if let alias = aliases[device] {
            return alias
        }
        let alias = DeviceID(rawValue: "Device \(aliases.count + 1)")
        aliases[device] = alias
        return alias
    }
}
