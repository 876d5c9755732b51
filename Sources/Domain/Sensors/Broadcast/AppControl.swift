import ByteCoding
import Quantities

/// What one client has written to the control points, and so which load it wishes for.
///
/// Every sound command is answered with success, in any order, because apps give up on a trainer that refuses one.
/// Whether the wish reaches the trainer is for the rider to say.
public struct AppControl: Sendable {
    static let wattsRange = 0...2000
    private static let gradePercentRange = -25.0...25.0

    /// It has sent a trainer's commands, which a watch never does.
    public private(set) var wantsToSteer = false
    private var target = TrainerLoad.released
    private var isStopped = false

    public init() {}

    public var wish: TrainerLoad { isStopped ? .released : target }

    /// Returns the answers.
    public mutating func take(_ bytes: [UInt8], writtenTo characteristic: GATTID) -> [BikeSensor.Notification] {
        guard let opcode = bytes.first else { return [] }
        switch characteristic {
        case .fitnessMachineControlPoint: return take(opcode, parameters: Array(bytes.dropFirst()))
        case .speedCadenceControlPoint: return [Self.refusal(ofSpeedSensorOpcode: opcode)]
        default: return []
        }
    }

    private mutating func take(_ byte: UInt8, parameters: [UInt8]) -> [BikeSensor.Notification] {
        let opcode = FTMSOpcode(rawValue: byte)
        let result = opcode.map { carryOut($0, parameters: parameters) } ?? .notSupported
        let response = [FTMSOpcode.response.rawValue, byte, result.rawValue]
        var answers = [BikeSensor.Notification(characteristic: .fitnessMachineControlPoint, bytes: response)]
        guard result == .success else { return answers }

        wantsToSteer = true
        if let code = opcode?.statusCode {
            let status = [code.rawValue] + parameters
            answers.append(BikeSensor.Notification(characteristic: .fitnessMachineStatus, bytes: status))
        }
        return answers
    }

    private mutating func carryOut(_ opcode: FTMSOpcode, parameters: [UInt8]) -> FTMSResult {
        guard let sizes = opcode.parameterSizes else { return .notSupported }
        guard sizes.contains(parameters.count), let load = try? Self.load(setBy: opcode, parameters) ?? target else {
            return .invalidParameter
        }
        target = load
        switch opcode {
        case .stopOrPause: isStopped = true
        case .startOrResume, .setPower, .setSimulation: isStopped = false
        default: break
        }
        return .success
    }

    /// Nil for a command that leaves the load as it is.
    private static func load(setBy opcode: FTMSOpcode, _ parameters: [UInt8]) throws(Truncated) -> TrainerLoad? {
        var cursor = ByteCursor(parameters)
        switch opcode {
        case .setPower:
            return try .power(Watts(cursor.int16().clamped(to: wattsRange)))
        case .setSimulation:
            let windSize = 2
            try cursor.skip(windSize)
            let percent = try Double(cursor.int16()) / FTMSScale.grade
            return .grade(percent: percent.clamped(to: gradePercentRange))
        case .reset, .setResistance:
            // No range of resistance is offered, so a level has no meaning. FulGaz sends one all the same.
            return .released
        default:
            return nil
        }
    }

    /// A sensor with wheel data must have this control point. A Garmin connects although it does nothing.
    private static func refusal(ofSpeedSensorOpcode opcode: UInt8) -> BikeSensor.Notification {
        let response: UInt8 = 0x10
        let notSupported: UInt8 = 0x02
        return BikeSensor.Notification(
            characteristic: .speedCadenceControlPoint, bytes: [response, opcode, notSupported])
    }
}

extension FTMSOpcode {
    /// Nil for one that is not taken.
    fileprivate var parameterSizes: ClosedRange<Int>? {
        switch self {
        case .requestControl, .reset, .startOrResume: 0...0
        case .stopOrPause: 0...1
        case .setResistance: 1...2
        case .setPower, .setWheel: 2...2
        case .setSimulation: 6...6
        case .spinDown, .response: nil
        }
    }

    fileprivate var statusCode: FTMSStatusCode? {
        switch self {
        case .reset: .reset
        case .stopOrPause: .stopped
        case .startOrResume: .started
        case .setPower: .powerChanged
        case .setSimulation: .simulationChanged
        case .requestControl, .setResistance, .setWheel, .spinDown, .response: nil
        }
    }
}
