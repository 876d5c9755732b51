import ByteCoding
import Quantities

enum WahooOpcode: UInt8 {
    case unlock = 0x20
    case resistance = 0x40
    case power = 0x42
    case enterSimulation = 0x43
    case grade = 0x46
    case wheelCircumference = 0x48
}

/// What is written to Wahoo's control characteristic.
enum WahooCommand: Equatable {
    case unlock
    case resistance(share: Double)
    case power(Watts)
    case enterSimulation(totalKilograms: Double)
    case grade(percent: Double)
    case wheelCircumference(metres: Double)

    private static let unlockCode: [UInt8] = [0xEE, 0xFC]
    /// The scale is inverted: zero is the hardest.
    private static let easiestResistance = 16_383.0
    private static let stepsPerKilogram = 100.0
    private static let rollingResistanceScale = 10_000.0
    private static let windResistanceScale = 1000.0
    /// Grades from -100% to 100% are spread over 16 bits.
    private static let flatGrade = 32_768.0
    private static let stepsPerWheelMetre = 10_000.0

    var bytes: [UInt8] { [opcode.rawValue] + parameters }

    var opcode: WahooOpcode {
        switch self {
        case .unlock: .unlock
        case .resistance: .resistance
        case .power: .power
        case .enterSimulation: .enterSimulation
        case .grade: .grade
        case .wheelCircumference: .wheelCircumference
        }
    }

    private var parameters: [UInt8] {
        switch self {
        case .unlock:
            return Self.unlockCode
        case .resistance(let share):
            return Self.uint16((1 - share) * Self.easiestResistance)
        case .power(let watts):
            return Self.uint16(Double(watts.value))
        case .enterSimulation(let totalKilograms):
            let mass = Self.uint16(totalKilograms * Self.stepsPerKilogram)
            let rollingResistance = Self.uint16(Road.rollingResistance * Self.rollingResistanceScale)
            let windResistance = Self.uint16(Road.windKilogramsPerMetre * Self.windResistanceScale)
            return mass + rollingResistance + windResistance
        case .grade(let percent):
            let steps = (1 + percent / 100) * Self.flatGrade
            return Self.uint16(steps.rounded(.down))
        case .wheelCircumference(let metres):
            return Self.uint16(metres * Self.stepsPerWheelMetre)
        }
    }

    private static func uint16(_ value: Double) -> [UInt8] {
        UInt16(rounding: value).littleEndianBytes
    }
}

/// The answer to a command. The value that some answers echo after it is passed over.
struct WahooResponse {
    private static let success = 0x01

    let isSuccess: Bool
    let requestOpcode: Int

    init(_ bytes: [UInt8]) throws(Truncated) {
        var cursor = ByteCursor(bytes)
        isSuccess = try cursor.uint8() == Self.success
        requestOpcode = try cursor.uint8()
    }

    func confirms(_ command: WahooCommand) -> Bool {
        isSuccess && requestOpcode == Int(command.opcode.rawValue)
    }
}
