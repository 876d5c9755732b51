import Sensors

/// One line of a capture. A packet has no `event`; every other kind of line has one.
struct CaptureLine: Codable {
    enum Kind: String, Codable { case connected, disconnected, write, command, stalled }

    enum CodingKeys: String, CodingKey {
        case version = "paincave_capture"
        case time = "t_ms"
        case until = "until_ms"
        case plan, event, device, characteristic, hex, characteristics, to, bytes, command
    }

    static let currentVersion = 1

    var version: Int?
    var plan: RidePlan?
    var time: Double?
    /// A string and not a `Kind`, so that a line of a kind from a later version is passed over.
    var event: String?
    var device: DeviceID?
    var characteristic: GATTID?
    var hex: String?
    var characteristics: [GATTID]?
    var to: GATTID?
    var bytes: String?
    var command: RideCommand?
    var until: Double?
}
