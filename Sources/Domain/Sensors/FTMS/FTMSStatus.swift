import Quantities

/// The first byte of a Machine Status notification. These are not the numbers of the control point's opcodes.
enum FTMSStatusCode: UInt8 {
    case reset = 0x01
    case stopped = 0x02
    case started = 0x04
    case powerChanged = 0x08
    case simulationChanged = 0x12
    case spinDown = 0x14
    case controlLost = 0xFF
}

/// The Machine Status notifications that call for action.
///
/// Trainers echo commands and report stops that never happened, so all the others are passed over.
enum FTMSStatus: Equatable {
    case reset
    case controlLost
    case spinDown(SpinDown)

    private static let spinDownSteps: [UInt8: SpinDown] = [0x02: .succeeded, 0x03: .failed, 0x04: .coast]

    init?(_ bytes: [UInt8]) {
        guard let code = bytes.first.flatMap(FTMSStatusCode.init) else { return nil }
        switch code {
        case .reset:
            self = .reset
        case .controlLost:
            self = .controlLost
        case .spinDown:
            guard let parameter = bytes[safe: 1], let step = Self.spinDownSteps[parameter] else { return nil }
            self = .spinDown(step)
        case .stopped, .started, .powerChanged, .simulationChanged:
            return nil
        }
    }
}
