import Quantities
import Routes
import Sensors
import Workouts

/// The moment, as every screen shows it.
public struct RideSnapshot: Sendable {
    public enum State: String, Sendable { case idle, ready, riding, paused }

    public enum Effort: String, Sendable { case under, on, over }

    public struct StepView: Sendable {
        public let index: Int
        public let step: Step
        /// What is left of the present step, or all of a later one.
        public let seconds: Double?
        public let fromPower: Watts?
        public let toPower: Watts?
    }

    public struct Trainer: Sendable {
        public let protocolName: String
        public let state: ControlState
        public let abilities: TrainerAbilities
        /// As the trainer can do it.
        public let load: TrainerLoad?
        public let hasLetGo: Bool
        public let isEasingIn: Bool
        public let isMatchingMeter: Bool
    }

    public struct Road: Sendable {
        public let course: Course
        public let journey: Journey
        public let gear: Int
    }

    public var state = State.idle
    public var road: Road?
    public var pauseReason: PauseReason?
    public var title: String?
    public var ftp: Watts?
    public var values: [Metric: Double] = [:]
    public var sources: [Metric: SourceID] = [:]
    /// The mean of the last 3 s, for screens only.
    public var smoothedPower: Double?
    public var elapsedSeconds = 0
    public var secondsLeft: Double?
    public var metres: Double?
    public var kilocalories: Double?
    public var target: Watts?
    public var step: StepView?
    public var nextStep: StepView?
    public var stepCount = 0
    public var cues: [String] = []
    public var scalePercent = 100
    public var setting = TrainerSetting()
    public var canUndo = false
    public var trainer: Trainer?
    public var suggestedCadence: Int?
    /// An FTP test's measured part is behind the rider.
    public var isTestOver = false

    public init() {}

    public var isWorkoutComplete: Bool { stepCount > 0 && step == nil }

    public var isPowerEstimated: Bool { sources[.power]?.isEstimate ?? false }

    /// Within 5%, or 10 W where that is more, counts as on target.
    public var effort: Effort? {
        guard state == .riding, let target = target.map({ Double($0.value) }), let smoothedPower else { return nil }
        return abs(smoothedPower - target) <= max(10, target * 0.05) ? .on : smoothedPower < target ? .under : .over
    }
}
