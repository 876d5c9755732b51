import ByteCoding

/// How a machine took a command.
package enum FTMSResult: UInt8, Sendable {
    case success = 0x01
    case notSupported = 0x02
    case invalidParameter = 0x03
    case failed = 0x04
    case controlNotPermitted = 0x05
}

/// The control point's answer to a command.
struct FTMSResponse {
    private static let headerSize = 3

    let requestOpcode: UInt8
    let result: FTMSResult
    /// After a request for a spin-down: the least speed that the rider must reach.
    private(set) var spinDownMetresPerSecond: Double?

    /// Nil for anything but a response. A result that is not known counts as a failure.
    init?(_ bytes: [UInt8]) {
        guard bytes.count >= Self.headerSize, bytes[0] == FTMSOpcode.response.rawValue else { return nil }
        requestOpcode = bytes[1]
        result = FTMSResult(rawValue: bytes[2]) ?? .failed

        var parameters = ByteCursor(bytes.dropFirst(Self.headerSize))
        if let speed = try? parameters.uint16() {
            spinDownMetresPerSecond = Double(speed) / FTMSScale.speed
        }
    }
}
