import ByteCoding
import Quantities
import Sensors

/// One line of a capture. The header has a `version`, an event has an `event`, and a packet has neither.
struct CaptureLine: Codable {
    enum Kind: String {
        case connected, disconnected, write, command, stalled
    }

    /// Decoding refuses a version that is newer than this program.
    struct Version: Codable {
        static let current = Version(number: 2)

        private let number: Int

        private init(number: Int) {
            self.number = number
        }

        init(from decoder: any Decoder) throws {
            number = try Int(from: decoder)
            guard number <= Self.current.number else { throw Problem("it needs a newer paincave.") }
        }

        func encode(to encoder: any Encoder) throws {
            try number.encode(to: encoder)
        }
    }

    /// Decoded in this order, so a newer version is refused before its plan can fail to make sense.
    private enum CodingKeys: String, CodingKey {
        case version = "paincave_capture"
        case plan
        case milliseconds = "t_ms"
        case event
        case device
        case characteristic
        case hex
        case characteristics
        case writtenTo = "to"
        case writtenHex = "bytes"
        case command
        case untilMilliseconds = "until_ms"
    }

    var version: Version?
    var plan: RidePlanRecord?
    var milliseconds: Double?
    /// A string and not a `Kind`, so that a line of a kind from a later version is passed over.
    var event: String?
    var device: DeviceID?
    var characteristic: GATTID?
    var hex: String?
    var characteristics: [GATTID]?
    var writtenTo: GATTID?
    var writtenHex: String?
    var command: RideCommandRecord?
    var untilMilliseconds: Double?
}

extension CaptureLine {
    /// Wide enough for Unix time, which another tool's packets may carry.
    private static let believableMilliseconds = 0.0...1e13
    private static let unnamedDevice: DeviceID = "Device"

    init(_ kind: Kind, atMilliseconds milliseconds: Int) {
        self.init(milliseconds: Double(milliseconds), event: kind.rawValue)
    }

    /// What a line after the header tells the engine; nil if a replay has no use for it.
    func entry() throws(Problem) -> Capture.Entry? {
        let time = try Self.instant(atMilliseconds: milliseconds)
        guard let event = try engineEvent() else { return nil }
        return Capture.Entry(at: time, event: event)
    }

    private static func instant(atMilliseconds milliseconds: Double?) throws(Problem) -> Instant {
        guard let milliseconds, believableMilliseconds.contains(milliseconds) else {
            throw Problem("its time in ms is missing or out of range.")
        }
        return Instant(milliseconds: Int(rounding: milliseconds))
    }

    private func engineEvent() throws(Problem) -> RideEngine.Event? {
        let device = device ?? Self.unnamedDevice
        guard let event else { return try .transport(packet(from: device)) }
        switch Kind(rawValue: event) {
        case .connected:
            return .transport(.connected(device, characteristics: Set(characteristics ?? [])))
        case .disconnected:
            return .transport(.disconnected(device))
        case .command:
            return command.map { .command($0.command) }
        case .stalled:
            return try .stalled(until: Self.instant(atMilliseconds: untilMilliseconds))
        case .write, nil:
            return nil
        }
    }

    private func packet(from device: DeviceID) throws(Problem) -> TransportEvent {
        guard let characteristic, let hex, let bytes = [UInt8](hex: hex) else {
            throw Problem("a packet needs a characteristic, and its bytes as pairs of hex digits.")
        }
        return .packet(device, characteristic, bytes)
    }
}
