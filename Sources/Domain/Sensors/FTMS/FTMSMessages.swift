import ByteCoding
import Quantities

struct FTMSFeatures {
    let measures: Int
    let targets: Int

    init(_ bytes: [UInt8]) throws(Truncated) {
        var cursor = ByteCursor(bytes)
        (measures, targets) = try (cursor.uint32(), cursor.uint32())
    }

    var hasResistance: Bool { targets.hasBit(2) }
    var hasPower: Bool { targets.hasBit(3) }
    var hasSimulation: Bool { targets.hasBit(13) }
    var hasSpinDown: Bool { targets.hasBit(15) }
}

/// Watts for power, tenths of a level for resistance.
struct FTMSRange {
    let minimum: Int, maximum: Int, step: Int

    init(_ bytes: [UInt8]) throws(Truncated) {
        var cursor = ByteCursor(bytes)
        (minimum, maximum, step) = try (cursor.int16(), cursor.int16(), cursor.uint16())
    }

    /// Nil for the empty or upside-down ranges that some consoles give.
    var usable: ClosedRange<Int>? { maximum > max(0, minimum) ? max(0, minimum)...maximum : nil }
}

struct FTMSSimulation: Equatable {
    var windMetresPerSecond = 0.0
    var gradePercent: Double
    var rollingResistance = Road.rollingResistance
    var windKilogramsPerMetre = Road.windKilogramsPerMetre

    var bytes: [UInt8] {
        Int16(rounding: windMetresPerSecond * 1000).littleEndianBytes
            + Int16(rounding: gradePercent * 100).littleEndianBytes
            + [UInt8(rounding: rollingResistance * 10_000), UInt8(rounding: windKilogramsPerMetre * 100)]
    }
}

enum FTMSCommand: Equatable {
    case requestControl, start, pause, startSpinDown
    case power(Watts)
    /// The specification says one byte, but many trainers take only two.
    case resistance(tenths: Int, isWide: Bool)
    case simulation(FTMSSimulation)

    var bytes: [UInt8] {
        switch self {
        case .requestControl: [0x00]
        case .resistance(let tenths, true): [0x04] + Int16(clamping: tenths).littleEndianBytes
        case .resistance(let tenths, false): [0x04, UInt8(clamping: tenths)]
        case .power(let watts): [0x05] + Int16(clamping: watts.value).littleEndianBytes
        case .start: [0x07]
        case .pause: [0x08, 0x02]
        case .simulation(let simulation): [0x11] + simulation.bytes
        case .startSpinDown: [0x13, 0x01]
        }
    }
}

struct FTMSResponse {
    enum Result: Int {
        case success = 1
        case notSupported, invalidParameter, failed, controlNotPermitted
    }

    let opcode: UInt8
    let result: Result
    /// After a request for a spin-down: the band of speeds to reach, in metres a second.
    let lowSpeed: Double?, highSpeed: Double?

    init?(_ bytes: [UInt8]) {
        guard bytes.count >= 3, bytes[0] == 0x80 else { return nil }
        (opcode, result) = (bytes[1], Result(rawValue: Int(bytes[2])) ?? .failed)
        var cursor = ByteCursor(Array(bytes.dropFirst(3)))
        lowSpeed = (try? cursor.uint16()).map { Double($0) / 360 }
        highSpeed = (try? cursor.uint16()).map { Double($0) / 360 }
    }
}

enum FTMSStatus: Equatable {
    case reset, stopped, started, controlLost, other
    case simulationChanged(FTMSSimulation)
    case spinDown(SpinDown)

    init(_ bytes: [UInt8]) throws(Truncated) {
        var cursor = ByteCursor(bytes)
        switch try cursor.uint8() {
        case 0x01: self = .reset
        case 0x02, 0x03: self = .stopped
        case 0x04: self = .started
        case 0x12:
            self = try .simulationChanged(
                FTMSSimulation(
                    windMetresPerSecond: Double(cursor.int16()) / 1000, gradePercent: Double(cursor.int16()) / 100,
                    rollingResistance: Double(cursor.uint8()) / 10_000,
                    windKilogramsPerMetre: Double(cursor.uint8()) / 100))
        case 0x14: self = try [2: .succeeded, 3: .failed, 4: .coast][cursor.uint8()].map(Self.spinDown) ?? .other
        case 0xFF: self = .controlLost
        default: self = .other
        }
    }
}

/// The state in a Training Status value, such as 9, "too slow to control".
func ftmsTrainingStatus(in bytes: [UInt8]) -> Int? { bytes[safe: 1].map(Int.init) }
