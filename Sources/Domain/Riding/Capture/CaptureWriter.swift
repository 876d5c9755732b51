import ByteCoding
import Foundation
import Quantities
import Sensors

/// Writes a ride's events as JSON Lines. Devices are numbered, because names and addresses identify them.
public struct CaptureWriter: Sendable {
    private let origin: Instant
    private var aliases: [DeviceID: DeviceID] = [:]
    private var text = ""

    /// Starts with what the engine already knows. Pass `interruptedAt` to go on with an earlier capture.
    public init(engine: RideEngine, ride: Ride, interruptedAt milliseconds: Int? = nil) {
        origin = ride.origin
        if let milliseconds {
            add(.stalled(until: engine.lastTick), at: Instant(milliseconds: origin.milliseconds + milliseconds))
        }
        for (device, link) in engine.links {
            add(.transport(.connected(device, characteristics: link.characteristics)), at: engine.lastTick)
        }
        for metric in Metric.allCases where milliseconds != nil || engine.preferredSources[metric] != nil {
            add(.command(.prefer(metric, source: engine.preferredSources[metric])), at: engine.lastTick)
        }
    }

    /// A capture's first line.
    public static func header(for plan: RidePlan) -> String {
        // The capture says when the ride ended, which a resumed ride's first plan cannot know.
        var plan = plan
        (plan.endsWithWorkout, plan.endsAfterSeconds, plan.course) = (false, nil, plan.course?.anonymous)
        return text(of: CaptureLine(version: CaptureLine.currentVersion, plan: plan))
    }

    /// The lines added since the last call. They follow the header.
    public mutating func takeText() -> String {
        defer { text = "" }
        return text
    }

    public mutating func add(_ event: RideEngine.Event, at now: Instant) {
        let time = now.milliseconds - origin.milliseconds
        var line = CaptureLine(time: Double(time))
        switch event {
        case .time, .transport(.radio), .transport(.seen), .transport(.completed): return
        case .transport(.packet(let device, let characteristic, let bytes)):
            let hex = (SensorProtocol.carried(by: characteristic)?.anonymise(bytes) ?? bytes).hex
            // Written by hand for speed. All three strings are our own, and need no escaping.
            return text += """
                {"t_ms":\(time),"device":"\(alias(device).rawValue)","characteristic":"\(characteristic.short)",\
                "hex":"\(hex)"}\n
                """
        case .transport(.connected(let device, let characteristics)):
            (line.event, line.device) = (CaptureLine.Kind.connected.rawValue, alias(device))
            line.characteristics = characteristics.sorted { $0.full < $1.full }
        case .transport(.disconnected(let device)):
            (line.event, line.device) = (CaptureLine.Kind.disconnected.rawValue, alias(device))
        case .command(var command):
            if case .prefer(let metric, var source?) = command {
                source.device = alias(source.device)
                command = .prefer(metric, source: source)
            }
            (line.event, line.command) = (CaptureLine.Kind.command.rawValue, command)
        case .stalled(let until):
            (line.event, line.until) = (
                CaptureLine.Kind.stalled.rawValue, Double(until.milliseconds - origin.milliseconds)
            )
        }
        append(line)
    }

    public mutating func add(_ request: TransportRequest, at now: Instant) {
        guard case .perform(let device, .write(let characteristic, let bytes)) = request else { return }
        append(
            CaptureLine(
                time: Double(now.milliseconds - origin.milliseconds), event: CaptureLine.Kind.write.rawValue,
                device: alias(device), to: characteristic, bytes: bytes.hex))
    }

    private mutating func alias(_ device: DeviceID) -> DeviceID {
        let alias = aliases[device] ?? DeviceID(rawValue: "Device \(aliases.count + 1)")
        aliases[device] = alias
        return alias
    }

    private mutating func append(_ line: CaptureLine) { text += Self.text(of: line) }

    private static func text(of line: CaptureLine) -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        return (try? encoder.encode(line)).map { String(decoding: $0, as: UTF8.self) + "\n" } ?? ""
    }
}
