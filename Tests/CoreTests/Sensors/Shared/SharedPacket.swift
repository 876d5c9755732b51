import ByteCoding
import Sensors
import TestSupport
import Testing

/// One entry of `packets.json`, which holds other people's captures and the values that they stand for.
struct SharedPacket: Sendable, CustomTestStringConvertible {
    /// The ANT stick and Direct Connect have no driver.
    private static let skippedPrefixes = ["ant-", "dircon"]

    /// Empty where the shared folder is absent.
    static let all = Shared.json("protocols/packets.json").list.map(SharedPacket.init).filter(\.hasDriver)

    /// The single packets of each characteristic.
    static let samples = Dictionary(grouping: all, by: \.characteristic).mapValues { $0.compactMap(\.bytes) }

    let json: Loose

    var id: String { json["id"].text ?? "" }
    var characteristic: GATTID { GATTID(json["characteristic"].text ?? "") }
    /// Nil for a sequence.
    var bytes: [UInt8]? { json["hex"].text.flatMap([UInt8].init(hex:)) }
    var expected: [String: Loose] { json["expected"].members }
    var steps: [Loose] { json["sequence"].list }
    var testDescription: String { id }

    var isCommand: Bool { json["direction"].text == "to_device" }
    var isSequence: Bool { !steps.isEmpty }

    private var hasDriver: Bool { !Self.skippedPrefixes.contains(where: id.hasPrefix) }
}
