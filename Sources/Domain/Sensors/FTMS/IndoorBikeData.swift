import ByteCoding
import Quantities

/// The fields of an Indoor Bike Data packet, in their order. The raw value is the field's bit in the flags.
package enum IndoorBikeField: Int, CaseIterable {
    case speed = 0
    case averageSpeed = 1
    case cadence = 2
    case averageCadence = 3
    case totalDistance = 4
    case resistance = 5
    case power = 6
    case averagePower = 7
    case energy = 8
    case heartRate = 9
    case metabolicEquivalent = 10
    case elapsedTime = 11
    case remainingTime = 12

    /// Bit 0 works the other way round: it means "more data", and is set when speed is absent.
    private static let invertedBits = 1 << speed.rawValue

    /// The flags of a packet that holds these fields.
    package static func flags(announcing fields: [IndoorBikeField]) -> Int {
        var bits = 0
        for field in fields {
            bits |= 1 << field.rawValue
        }
        return bits ^ invertedBits
    }

    /// A packet with the three fields that every app reads.
    package static func packet(metresPerSecond: Double, cadence: Double, watts: Double) -> [UInt8] {
        var bytes = UInt16(flags(announcing: [.speed, .cadence, .power])).littleEndianBytes
        bytes += UInt16(rounding: metresPerSecond * FTMSScale.speed).littleEndianBytes
        bytes += UInt16(rounding: cadence * FTMSScale.cadence).littleEndianBytes
        bytes += Int16(rounding: watts).littleEndianBytes
        return bytes
    }

    static func announced(by flags: Int) -> [IndoorBikeField] {
        let bits = flags ^ invertedBits
        return allCases.filter { bits.hasBit($0.rawValue) }
    }

    /// In bytes.
    var size: Int {
        switch self {
        case .heartRate, .metabolicEquivalent: 1
        case .speed, .averageSpeed, .cadence, .averageCadence, .resistance: 2
        case .power, .averagePower, .elapsedTime, .remainingTime: 2
        case .totalDistance: 3
        case .energy: 5
        }
    }
}

/// What a ride needs of an Indoor Bike Data packet. A long record is split over several, each with its own flags.
struct IndoorBikeData {
    /// A packet of this size may have been cut off by the link, so its length proves nothing about its layout.
    private static let fullNotificationSize = 20
    private static let narrowResistanceSize = 1
    private static let noHeartRate = 0

    private(set) var metresPerSecond: Double?
    private(set) var cadence: Double?
    private(set) var totalMetres: Int?
    private(set) var power: Int?
    private(set) var heartRate: Int?

    init(_ bytes: [UInt8]) throws(Truncated) {
        var cursor = ByteCursor(bytes)
        let flags = try cursor.uint16()
        var fields = IndoorBikeField.announced(by: flags)
        let announcedSize = fields.reduce(0) { $0 + $1.size }
        let surplus = cursor.remaining - announcedSize

        // Life Fitness bikes follow a misprint in the specification and leave the cadence bit clear.
        let hasRoomForCadence = surplus == IndoorBikeField.cadence.size && !fields.contains(.cadence)
        if hasRoomForCadence, let index = fields.firstIndex(of: .averageCadence) {
            fields.insert(.cadence, at: index)
        }

        // Later editions of the specification give resistance one byte, not two.
        let isOneByteShort = surplus == -1 && bytes.count != Self.fullNotificationSize
        let resistanceSize = isOneByteShort ? Self.narrowResistanceSize : IndoorBikeField.resistance.size

        // A packet that is cut off keeps the fields that fitted.
        try? read(fields, from: &cursor, resistanceSize: resistanceSize)
    }

    private mutating func read(
        _ fields: [IndoorBikeField],
        from cursor: inout ByteCursor,
        resistanceSize: Int
    ) throws(Truncated) {
        for field in fields {
            switch field {
            case .speed:
                metresPerSecond = try Double(cursor.uint16()) / FTMSScale.speed
            case .cadence:
                cadence = try Double(cursor.uint16()) / FTMSScale.cadence
            case .totalDistance:
                totalMetres = try cursor.uint24()
            case .power:
                power = try cursor.int16()
            case .heartRate:
                heartRate = try cursor.uint8().unless(Self.noHeartRate)
            case .resistance:
                try cursor.skip(resistanceSize)
            case .averageSpeed, .averageCadence, .averagePower, .energy, .metabolicEquivalent, .elapsedTime,
                .remainingTime:
                try cursor.skip(field.size)
            }
        }
    }
}
