import ByteCoding
import Sensors

/// The simulated trainer's FTMS control point, and the load that it has been told to hold.
struct SimulatedBrake: Sendable {
    /// A resistance level is ridden as a hill.
    private static let resistanceTenthsPerGradePercent = 20.0
    private static let windSpeedSize = 2

    /// Nil outside ERG mode.
    private(set) var targetWatts: Int?
    private(set) var gradePercent = 0.0
    private var isControlGranted = false

    /// Carries out a command, and returns the indication that answers it.
    mutating func respond(to command: [UInt8]) -> [UInt8] {
        let result = (try? execute(command)) ?? .invalidParameter
        let requestOpcode = command.first ?? 0
        return [FTMSOpcode.response.rawValue, requestOpcode, result.rawValue]
    }

    mutating func disconnect() {
        isControlGranted = false
        targetWatts = nil
    }

    private mutating func execute(_ command: [UInt8]) throws(Truncated) -> FTMSResult {
        var cursor = ByteCursor(command)
        let opcode = try FTMSOpcode(rawValue: UInt8(truncatingIfNeeded: cursor.uint8()))
        guard isControlGranted || opcode == .requestControl else { return .controlNotPermitted }
        switch opcode {
        case .requestControl:
            isControlGranted = true
        case .setResistance:
            gradePercent = try Double(cursor.int16()) / Self.resistanceTenthsPerGradePercent
            targetWatts = nil
        case .setPower:
            targetWatts = try cursor.int16()
        case .setSimulation:
            try cursor.skip(Self.windSpeedSize)
            gradePercent = try Double(cursor.int16()) / FTMSScale.grade
            targetWatts = nil
        case .startOrResume, .stopOrPause:
            break
        case .reset, .setWheel, .spinDown, .response, nil:
            return .notSupported
        }
        return .success
    }
}
