import Sensors

/// A preferred source as it is stored, in a person's settings and in a capture. Every version so far is read.
///
/// A protocol that this program does not know is no error: no device speaks it, so it is never picked.
public struct SourceRecord: Codable, Sendable {
    private enum CodingKeys: String, CodingKey {
        case version
        case device
        case protocolID = "protocol"
    }

    public let source: SourceID

    public init(_ source: SourceID) {
        self.source = source
    }

    public init(from decoder: any Decoder) throws {
        switch try RecordVersion(ofRecordIn: decoder) {
        case .one:
            source = try SourceVersion1(from: decoder).source
        case .two:
            let values = try decoder.container(keyedBy: CodingKeys.self)
            source = try SourceID(
                device: values.decode(DeviceID.self, forKey: .device),
                protocolID: values.decode(String.self, forKey: .protocolID)
            )
        }
    }

    public func encode(to encoder: any Encoder) throws {
        var values = encoder.container(keyedBy: CodingKeys.self)
        try values.encode(RecordVersion.current, forKey: .version)
        try values.encode(source.device, forKey: .device)
        try values.encode(source.protocolID, forKey: .protocolID)
    }
}
