import ByteCoding
import Quantities

enum WahooCommand: Equatable {
    case unlock
    case resistance(share: Double)
    case power(Watts)
    case enterSimulation(totalKilograms: Double)
    case grade(percent: Double)
    case wheel(metres: Double)

    var bytes: [UInt8] {
        func words(_ values: Double...) -> [UInt8] { values.flatMap { UInt16(rounding: $0).littleEndianBytes } }
        return switch self {
        case .unlock: [0x20, 0xEE, 0xFC]
        // Zero is the hardest.
        case .resistance(let share): [0x40] + words((1 - share) * 16_383)
        case .power(let watts): [0x42] + words(Double(watts.value))
        case .enterSimulation(let kilograms):
            [0x43] + words(kilograms * 100, Road.rollingResistance * 10_000, Road.windKilogramsPerMetre * 1000)
        case .grade(let percent): [0x46] + words(((1 + percent / 100) * 32_768).rounded(.down))
        case .wheel(let metres): [0x48] + words(metres * 10_000)
        }
    }
}

struct WahooResponse {
    let status: Int, opcode: Int
    private let echo: Int?

    init(_ bytes: [UInt8]) throws(Truncated) {
        var cursor = ByteCursor(bytes)
        (status, opcode) = try (cursor.uint8(), cursor.uint8())
        echo = (try? cursor.uint32()).map { $0 >> 16 }
    }

    var watts: Int? { opcode == 0x42 ? echo : nil }
    var gradePercent: Double? { opcode == 0x46 ? echo.map { (Double($0) / 32_768 - 1) * 100 } : nil }
}
