import Sensors

/// For the forms and settings that know a protocol by its name. `SourceRecord` stores its id.
extension SourceID: Codable {
    private enum CodingKeys: String, CodingKey {
        case device
        case sensor
    }

    public init(device: DeviceID, sensor: String) {
        self = SourceVersion1(device: device, protocolName: sensor).source
    }

    public init(from decoder: any Decoder) throws {
        self = try SourceVersion1(from: decoder).source
    }

    public func encode(to encoder: any Encoder) throws {
        var values = encoder.container(keyedBy: CodingKeys.self)
        try values.encode(device, forKey: .device)
        try values.encode(sensor, forKey: .sensor)
    }
}
