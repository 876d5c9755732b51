import ByteCoding

/// What a ride needs of the pages that a trainer sends.
enum FECPage: Equatable {
    case general(General)
    case stationaryBike(StationaryBike)
    case trainer(Trainer)
    case capabilities(Capabilities)
    case commandStatus(CommandStatus)

    /// Nil for a bad frame, and for all other pages, such as those that makers add.
    init?(framed bytes: [UInt8]) {
        guard let frame = FECFrame(bytes) else { return nil }
        let page = Fields(bytes: frame.page)
        switch FECPageNumber(rawValue: frame.page[0]) {
        case .general: self = .general(General(page))
        case .stationaryBike: self = .stationaryBike(StationaryBike(page))
        case .trainer: self = .trainer(Trainer(page))
        case .capabilities: self = .capabilities(Capabilities(page))
        case .commandStatus: self = .commandStatus(CommandStatus(page))
        default: return nil
        }
    }

    /// The odometer is left alone: it wraps every 256 m, so the speed gives a better distance.
    struct General: Equatable {
        let metresPerSecond: Double?
        let heartRate: Int?

        fileprivate init(_ page: Fields) {
            metresPerSecond = page.uint16(at: 4).unless(NoValue.uint16)?.thousandths
            heartRate = page.uint8(at: 6).unless(0, NoValue.uint8)
        }
    }

    struct StationaryBike: Equatable {
        let cadence: Int?
        let power: Int?

        fileprivate init(_ page: Fields) {
            cadence = page.uint8(at: 4).unless(NoValue.uint8)
            power = page.uint16(at: 5).unless(NoValue.uint16)
        }
    }

    /// Its bits for "too slow" and "too fast" are passed over: they are never a reason to stop sending targets.
    struct Trainer: Equatable {
        private static let needsUserConfigurationBit = 6

        let cadence: Int?
        let power: Int?
        let needsUserConfiguration: Bool

        fileprivate init(_ page: Fields) {
            cadence = page.uint8(at: 2).unless(NoValue.uint8)
            power = page.uint12(at: 5).unless(NoValue.uint12)
            needsUserConfiguration = page.uint8(at: 6).hasBit(Self.needsUserConfigurationBit)
        }
    }

    /// The modes that a trainer has.
    struct Capabilities: OptionSet {
        static let basicResistance = Capabilities(rawValue: 1 << 0)
        static let targetPower = Capabilities(rawValue: 1 << 1)
        static let simulation = Capabilities(rawValue: 1 << 2)

        let rawValue: Int

        init(rawValue: Int) {
            self.rawValue = rawValue
        }

        fileprivate init(_ page: Fields) {
            rawValue = page.uint8(at: 7)
        }
    }

    /// The receipt for the last command.
    struct CommandStatus: Equatable {
        private static let passed = 0

        let hasPassed: Bool

        fileprivate init(_ page: Fields) {
            hasPassed = page.uint8(at: 3) == Self.passed
        }
    }
}

/// A field of all ones has no value.
private enum NoValue {
    static let uint8 = 0xFF
    static let uint12 = 0xFFF
    static let uint16 = 0xFFFF
}

/// Reads a whole page by offset, as the profile's tables give its fields.
private struct Fields {
    let bytes: [UInt8]

    func uint8(at offset: Int) -> Int { Int(bytes[offset]) }

    func uint12(at offset: Int) -> Int { uint16(at: offset) & 0x0FFF }

    func uint16(at offset: Int) -> Int { uint8(at: offset) | uint8(at: offset + 1) << 8 }
}
