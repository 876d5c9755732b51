import Quantities

/// Turns one device's packets of one protocol into readings, and holds whatever must be remembered between them.
public protocol SensorDecoder: Sendable {
    /// Nil for a packet that is malformed, or that measures nothing.
    mutating func decode(_ bytes: [UInt8], from characteristic: GATTID, at now: Instant) -> Reading?
    /// What is still true with no new packet: a rate held between revolutions, or the zero that follows a stop.
    func held(at now: Instant) -> Reading?
    /// The device counts on through a dropout, so the next connection should go on with this decoder.
    var outlivesLink: Bool { get }
}

extension SensorDecoder {
    public func held(at now: Instant) -> Reading? { nil }

    public var outlivesLink: Bool { false }
}

/// One way in which devices report what they measure: how to recognise it, and how to decode it.
public struct SensorProtocol: Sendable {
    /// In order of trust, where one device speaks several.
    public static let all: [SensorProtocol] = [.pm5, .ftms, .fec, .cyclingPower, .speedCadence, .heartRate]

    /// A lower-case key such as "ftms" or "heart_rate". It is stored, so it never changes.
    public let id: String
    /// For people to read.
    public let name: String
    /// The service in an advertisement that shows this protocol.
    public let advertises: GATTID
    /// Web Bluetooth must be told of every service that will be used.
    public let services: [GATTID]
    /// The characteristics that carry data. A device speaks the protocol if it has any; the first is the main one.
    public let notifies: [GATTID]
    /// A whole bike or trainer, not a sensor fitted to one.
    public let isBike: Bool
    /// Each device needs a decoder of its own.
    public let makeDecoder: @Sendable (Equipment) -> any SensorDecoder
    /// Blanks whatever in a packet would identify the device, before the packet is kept in a capture.
    public var anonymise: @Sendable ([UInt8]) -> [UInt8] = { $0 }

    /// The protocol whose data comes on `characteristic`, if any does.
    public static func carried(by characteristic: GATTID) -> SensorProtocol? {
        byCharacteristic[characteristic]
    }

    /// The protocols that an advertisement's services promise, in order of trust.
    public static func advertised(in services: Set<GATTID>) -> [SensorProtocol] {
        all.filter { services.contains($0.advertises) }
    }

    private static let byCharacteristic: [GATTID: SensorProtocol] = {
        var table: [GATTID: SensorProtocol] = [:]
        for sensor in all {
            for characteristic in sensor.notifies where table[characteristic] == nil {
                table[characteristic] = sensor
            }
        }
        return table
    }()
}
