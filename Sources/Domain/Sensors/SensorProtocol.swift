import Quantities

/// Turns one device's packets of one protocol into readings, and holds whatever must be remembered between them.
public protocol SensorDecoder: Sendable {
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

/// The facts about the rider's kit that decoding and control need.
public struct Equipment: Equatable, Codable, Sendable {
    public var wheelMillimetres: Int
    public var riderKilograms: Double

    public init(wheelMillimetres: Int = 2105, riderKilograms: Double = 75) {
        self.wheelMillimetres = wheelMillimetres
        self.riderKilograms = riderKilograms
    }

    var wheelMetres: Double { Double(wheelMillimetres) / 1000 }
    public var bikeKilograms: Double { 8 }
}

public struct SensorProtocol: Sendable {
    /// In order of trust, where one device speaks several.
    public static let all: [SensorProtocol] = [.pm5, .ftms, .fec, .cyclingPower, .speedCadence, .heartRate]

    /// A lower-case key such as "ftms" or "heart_rate". It is stored, so it never changes.
    public let id: String
    /// For people to read.
    public let name: String
    public let advertises: GATTID
    /// Web Bluetooth must be told of every service that will be used.
    public let services: [GATTID]
    /// The characteristics that carry data. A device speaks the protocol if it has the first.
    public let notifies: [GATTID]
    /// A whole bike or trainer, not a sensor fitted to one.
    public let isBike: Bool
    public let makeDecoder: @Sendable (Equipment) -> any SensorDecoder
    /// Blanks whatever in a packet would identify the device, before the packet is kept in a capture.
    public var anonymise: @Sendable ([UInt8]) -> [UInt8] = { $0 }

    public static func carried(by characteristic: GATTID) -> SensorProtocol? { byCharacteristic[characteristic] }

    public static func advertised(in services: Set<GATTID>) -> [SensorProtocol] {
        all.filter { services.contains($0.advertises) }
    }

    private static let byCharacteristic = Dictionary(
        all.flatMap { sensor in sensor.notifies.map { ($0, sensor) } }, uniquingKeysWith: { first, _ in first })
}
