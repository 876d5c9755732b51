import Quantities

public enum TrainerLoad: Equatable, Sendable {
    /// As little resistance as the trainer allows.
    case released
    case power(Watts)
    /// A share of the trainer's range, from 0 to 1.
    case resistance(Double)
    case grade(percent: Double)
}

public struct TrainerAbilities: Equatable, Sendable {
    /// With no stated range there is no low ceiling: one would cut sprints short.
    public var powerRange: ClosedRange<Int>? = 0...4000
    public var hasResistance = true
    public var hasGrade = true
    public var hasSpinDown = false

    public init() {}

    /// The nearest thing to `load` that this trainer can do, never `released`; nil if it can do nothing.
    public func fitting(_ load: TrainerLoad) -> TrainerLoad? {
        switch (load, powerRange) {
        case (.power(let watts), let range?): .power(Watts(watts.value.clamped(to: range)))
        case (.resistance(let share), _) where hasResistance: .resistance(share.clamped(to: 0...1))
        case (.grade(let percent), _) where hasGrade: .grade(percent: percent.clamped(to: -40...40))
        case (_, _) where hasGrade: .grade(percent: 0)
        case (_, _) where hasResistance: .resistance(0)
        case (_, let range): range.map { .power(Watts($0.lowerBound)) }
        }
    }
}

public enum ControlState: String, Sendable {
    case starting, acknowledged, unanswered
    case takenByAnotherApp = "taken_by_another_app"
}

public enum SpinDown: Equatable, Sendable {
    case requested
    case speedUp(metresPerSecond: Double?)
    case coast, succeeded, failed

    public var isRunning: Bool { self != .succeeded && self != .failed }
}

/// Steers one trainer. It is asked for a write whenever the link is free, so only the newest load is ever sent.
public protocol TrainerController: Sendable {
    /// Done before the first write, as far as the device has these characteristics.
    var preparation: [GATTOperation] { get }
    var abilities: TrainerAbilities { get }
    var state: ControlState { get }
    var spinDown: SpinDown? { get }

    mutating func nextWrite(toward load: TrainerLoad, for equipment: Equipment, at now: Instant) -> [UInt8]?
    mutating func received(_ bytes: [UInt8], from characteristic: GATTID, at now: Instant)
    mutating func writeFailed(at now: Instant)
    mutating func startSpinDown(at now: Instant)
    /// Nothing more has to be sent for `load` to hold.
    func hasApplied(_ load: TrainerLoad) -> Bool
}

extension TrainerController {
    public var spinDown: SpinDown? { nil }

    public mutating func startSpinDown(at now: Instant) {}
}

public struct ControlProtocol: Sendable {
    /// A device is steered through the first of these that it has, and never through two.
    public static let all: [ControlProtocol] = [.ftms, .fec, .wahoo]

    public let name: String
    public let writes: GATTID
    public let makeController: @Sendable () -> any TrainerController
}

/// Counts commands in a row that went unanswered. After three the rider is told, and the tries go on.
struct Acknowledgements: Sendable {
    private(set) var misses = 0
    private var hasAnswered = false

    var state: ControlState { misses >= 3 ? .unanswered : hasAnswered ? .acknowledged : .starting }

    mutating func answered() { (misses, hasAnswered) = (0, true) }

    mutating func missed() { misses += 1 }
}

/// Everyday values for simulated roads.
enum Road {
    static let rollingResistance = 0.004
    static let windKilogramsPerMetre = 0.51
}
