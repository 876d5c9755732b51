import Sensors

/// A source as release 1 wrote it, with its protocol's English name.
struct SourceVersion1: Decodable {
    private enum CodingKeys: String, CodingKey {
        case device
        case protocolName = "sensor"
    }

    /// The names are written out, so that rewording a label cannot change what a stored one means.
    private static let protocolIDs = [
        "Concept2 PM5": SensorProtocol.pm5.id,
        "FTMS": SensorProtocol.ftms.id,
        "Tacx FE-C": SensorProtocol.fec.id,
        "Cycling power": SensorProtocol.cyclingPower.id,
        "Speed and cadence": SensorProtocol.speedCadence.id,
        "Heart rate": SensorProtocol.heartRate.id,
        "Estimated from speed": SourceID.estimateID,
    ]
    /// Release 1 kept any name that a form sent. Such a source is never picked.
    private static let unknownProtocolID = "unknown"

    let device: DeviceID
    let protocolName: String

    var source: SourceID {
        SourceID(device: device, protocolID: Self.protocolIDs[protocolName] ?? Self.unknownProtocolID)
    }
}
