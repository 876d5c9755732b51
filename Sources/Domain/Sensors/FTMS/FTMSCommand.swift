import ByteCoding
import Quantities

/// The first byte of whatever passes through the control point.
package enum FTMSOpcode: UInt8, Sendable {
    case requestControl = 0x00
    case reset = 0x01
    case setResistance = 0x04
    case setPower = 0x05
    case startOrResume = 0x07
    case stopOrPause = 0x08
    case setSimulation = 0x11
    case setWheel = 0x12
    case spinDown = 0x13
    case response = 0x80
}

/// What is written to the control point.
enum FTMSCommand: Equatable {
    case requestControl
    case start
    case startSpinDown
    case power(Watts)
    /// The specification says one byte, but many trainers take only two.
    case resistance(tenths: Int, isWide: Bool)
    case simulation(FTMSSimulation)

    private static let spinDownStart: UInt8 = 0x01

    var bytes: [UInt8] { [opcode.rawValue] + parameters }

    var opcode: FTMSOpcode {
        switch self {
        case .requestControl: .requestControl
        case .start: .startOrResume
        case .startSpinDown: .spinDown
        case .power: .setPower
        case .resistance: .setResistance
        case .simulation: .setSimulation
        }
    }

    private var parameters: [UInt8] {
        switch self {
        case .requestControl, .start: []
        case .startSpinDown: [Self.spinDownStart]
        case .power(let watts): Int16(clamping: watts.value).littleEndianBytes
        case .resistance(let tenths, isWide: true): Int16(clamping: tenths).littleEndianBytes
        case .resistance(let tenths, isWide: false): [UInt8(clamping: tenths)]
        case .simulation(let simulation): simulation.bytes
        }
    }
}

/// The road that a trainer is to imitate.
struct FTMSSimulation: Equatable {
    var windMetresPerSecond = 0.0
    var gradePercent: Double
    var rollingResistance = Road.rollingResistance
    var windKilogramsPerMetre = Road.windKilogramsPerMetre

    var bytes: [UInt8] {
        var bytes = Int16(rounding: windMetresPerSecond * FTMSScale.windSpeed).littleEndianBytes
        bytes += Int16(rounding: gradePercent * FTMSScale.grade).littleEndianBytes
        bytes.append(UInt8(rounding: rollingResistance * FTMSScale.rollingResistance))
        bytes.append(UInt8(rounding: windKilogramsPerMetre * FTMSScale.windResistance))
        return bytes
    }
}
