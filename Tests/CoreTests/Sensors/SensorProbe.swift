import ByteCoding
import Quantities
import Sensors
import Testing

/// Feeds packets to one device's decoders. Its wheel is two metres round, to keep the sums simple.
struct SensorProbe {
    private let characteristic: GATTID
    private var link = DeviceLink(characteristics: [])

    init(_ characteristic: GATTID) {
        self.characteristic = characteristic
    }

    /// What a fresh decoder makes of one packet.
    static func decode(_ hex: String, from characteristic: GATTID) -> Reading? {
        var probe = SensorProbe(characteristic)
        return probe.receive(hex)
    }

    @discardableResult
    mutating func receive(_ hex: String, from other: GATTID? = nil, at seconds: Double = 0) -> Reading? {
        let received = link.receive(
            Packet.bytes(hex),
            from: other ?? characteristic,
            for: Equipment(wheelMillimetres: 2000),
            at: Packet.time(seconds)
        )
        return received?.reading
    }

    func held(at seconds: Double) -> Reading? {
        link.heldReadings(at: Packet.time(seconds)).first?.reading
    }

    mutating func reconnect() {
        link = DeviceLink(characteristics: []).handedOver(after: link)
    }
}

/// Helps to write packets, without the code under test.
enum Packet {
    /// A slip in a test's own hex must not pass for a short packet.
    static func bytes(_ hex: String) -> [UInt8] {
        guard let bytes = [UInt8](hex: hex) else {
            Issue.record("Not hex: \(hex)")
            return []
        }
        return bytes
    }

    /// Little-endian hex.
    static func field(_ value: Int, size: Int) -> String {
        Array(value.littleEndianBytes.prefix(size)).hex
    }

    /// An FE-C page in the frame that a trainer puts round it.
    static func fec(_ page: String) -> String {
        let body = bytes("A4 09 4E 05" + page)
        return body.hex + [body.reduce(0, ^)].hex
    }

    static func time(_ seconds: Double) -> Instant {
        Instant.zero.adding(seconds: seconds)
    }
}

/// A packet, and the reading that it must give.
struct DecodingCase: Sendable, CustomTestStringConvertible {
    let testDescription: String
    let hex: String
    let reading: Reading?

    init(_ name: String, _ hex: String, _ reading: Reading?) {
        testDescription = name
        self.hex = hex
        self.reading = reading
    }
}

/// The bytes that the code under test made, and what they must be.
struct EncodingCase: Sendable, CustomTestStringConvertible {
    let bytes: [UInt8]
    let hex: String

    init(_ bytes: [UInt8], _ hex: String) {
        self.bytes = bytes
        self.hex = hex
    }

    var testDescription: String { hex }
}
