import Quantities

/// Steers one trainer. It is asked for a write whenever the link is free, so only the newest load is ever sent.
public protocol TrainerController: Sendable {
    /// Done before the first write, as far as the device has these characteristics.
    var preparation: [GATTOperation] { get }
    var abilities: TrainerAbilities { get }
    var state: ControlState { get }
    /// How the latest calibration stands. Nil if there is none to show.
    var spinDown: SpinDown? { get }

    /// The bytes to write now, which then count as sent. Nil if nothing is due.
    mutating func nextWrite(toward load: TrainerLoad, for equipment: Equipment, at now: Instant) -> [UInt8]?
    /// Is given every packet from the device, whichever characteristic it came on.
    mutating func received(_ bytes: [UInt8], from characteristic: GATTID, at now: Instant)
    /// The transport could not deliver the last write.
    mutating func writeFailed(at now: Instant)
    /// Does nothing unless the trainer has a spin-down.
    mutating func startSpinDown(at now: Instant)
    /// Nothing more has to be sent for `load` to hold.
    func hasApplied(_ load: TrainerLoad) -> Bool
}

extension TrainerController {
    public var spinDown: SpinDown? { nil }

    public mutating func startSpinDown(at now: Instant) {}
}

/// One way to steer trainers.
public struct ControlProtocol: Sendable {
    /// A device is steered through the first of these that it has, and never through two.
    public static let all: [ControlProtocol] = [.ftms, .fec, .wahoo]

    /// For people to read.
    public let name: String
    /// The characteristic that takes the commands.
    public let writes: GATTID
    /// Each connection needs a controller of its own.
    public let makeController: @Sendable () -> any TrainerController
}

/// Whether a trainer is following commands.
public enum ControlState: String, Sendable {
    /// No answer has come yet.
    case starting
    case acknowledged
    /// Several commands in a row got no answer. The tries go on.
    case unanswered
    /// Nothing is sent until the rider starts or resumes a ride.
    case takenByAnotherApp = "taken_by_another_app"
}

/// The steps of a calibration, in which the trainer times its flywheel as it slows.
public enum SpinDown: Equatable, Sendable {
    /// The trainer has yet to agree.
    case requested
    /// The rider is to reach this speed; nil if the trainer named none.
    case speedUp(metresPerSecond: Double?)
    /// The rider is to stop pedalling.
    case coast
    case succeeded
    case failed

    public var isRunning: Bool { self != .succeeded && self != .failed }
}
