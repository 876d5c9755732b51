import Physiology
import Quantities
import Routes
import Sensors
import Workouts

/// The moment, as every screen shows it.
public struct RideSnapshot: Sendable {
    /// A ride's phase, or `idle` where there is no ride.
    public enum State: String, Sendable {
        case idle, ready, riding, paused
    }

    /// How the power stands to its target.
    public enum Effort: String, Sendable {
        case under, on, over
    }

    /// The present step from where the rider is, or a later one from its start.
    public struct StepView: Sendable {
        /// Its place in the timeline.
        public let index: Int
        public let step: Step
        /// What is left of the present step, or all of a later one. Nil unless it ends on time.
        public let seconds: Double?
        /// The same of a step that ends on distance or calories.
        public let goal: Goal?
        /// How long that is likely to take, or else `seconds`.
        public let likelySeconds: Double?
        /// The target as a pace, where it begins.
        public let pace: ErgPace?
        /// The same of a target of heart rate, and where it ends.
        public let heartRate: Double?
        public let lastHeartRate: Double?
        /// Scaled as the rider has asked, or what a heart rate is likely to take. Nil in a step with neither.
        public let fromPower: Watts?
        public let toPower: Watts?
    }

    /// The trainer that the rider is on.
    public struct Trainer: Sendable {
        /// Of the protocol that steers it.
        public let protocolName: String
        public let state: ControlState
        public let abilities: TrainerAbilities
        /// As the trainer can do it.
        public let load: TrainerLoad?
        /// The load is off because the cadence collapsed.
        public let hasLetGo: Bool
        /// The load is on its way back up to the target.
        public let isEasingIn: Bool
        /// The load is trimmed so that a separate meter reads the target.
        public let isMatchingMeter: Bool
    }

    /// Where the rider is on a route or in a city.
    public struct Road: Sendable {
        public let course: Course
        public let journey: Journey
        public let outing: Outing
        let physics: RoadPhysics
        /// The virtual one.
        public let gear: Int

        /// Negative when the rider leads. Nil without company.
        public var secondsBehindCompany: Double? {
            journey.secondsBehindLeader(on: course, physics: physics, outing: outing)
        }
    }

    public var state = State.idle
    /// Nil in a ride that goes nowhere.
    public var road: Road?
    /// Nil unless the ride is paused.
    public var pauseReason: PauseReason?
    public var title: String?
    public var sport = Sport.cycling
    /// The machine is a Concept2's, so its speed is a pace to compare.
    public var isOnErg = false
    public var dragFactor: Int?
    public var ftp: Watts?
    /// In the units of `Reading.values`. A metric with no fresh reading is absent.
    public var values: [Metric: Double] = [:]
    /// Where each metric comes from.
    public var sources: [Metric: SourceID] = [:]
    /// The mean of the last 3 s, for screens only.
    public var smoothedPower: Double?
    /// Without pauses.
    public var elapsedSeconds = 0
    /// Of the workout, as far as can be foreseen. Nil when there is none, or it is over.
    public var secondsLeft: Double?
    public var metres: Double?
    public var kilocalories: Double?
    public var meanPower: Double?
    /// Each step is a lap too.
    public var lapMeanPower: Double?
    /// From 1.
    public var lapNumber = 1
    public var wPrimeJoules: Double?
    /// Nil unless the present step, or an app that steers, asks for a power.
    public var target: Watts?
    /// Nil in a free ride, and once the workout is over.
    public var step: StepView?
    /// Nil in the last step, too.
    public var nextStep: StepView?
    /// The mean of the step before. Nil unless this one is a timed rest.
    public var lastPace: ErgPace?
    /// With repeats unrolled.
    public var stepCount = 0
    /// The present step's place, from 1, and their number, as people count: without timed rests.
    public var pieceNumber = 0
    public var pieceCount = 0
    /// Of the repeats that the present step is in, the outermost first.
    public var rounds: [Round] = []
    /// The workout's words for this moment.
    public var cues: [String] = []
    /// What the rider has scaled the workout's targets to.
    public var scalePercent = 100
    public var setting = TrainerSetting()
    public var changeToUndo: Ride.Change?
    /// Nil on a bike that cannot be steered.
    public var trainer: Trainer?
    /// Another app has the rider's leave to set the load.
    public var isSteeredByApp = false
    public var isTargetFromApp = false
    /// The cadence that would make the target, where no trainer holds it.
    public var suggestedCadence: Int?
    /// The step asks for a heart rate, and there is none to steer by.
    public var lacksHeartRate = false
    /// In an FTP test, the effort that would give the FTP that the rider has.
    public var effortToBeat: (test: FTPTest, watts: Watts)?
    /// An FTP test's measured part is behind the rider.
    public var isTestOver = false

    public init() {}

    /// `RideCommand.undo` would take something back.
    public var canUndo: Bool { changeToUndo != nil }

    /// The last step is over. The ride may go on.
    public var isWorkoutComplete: Bool { stepCount > 0 && step == nil }

    /// As the monitor shows it. Nil on a road, whose speed is not the machine's.
    public var pace: ErgPace? {
        guard isOnErg, road == nil, let speed = values[.speed] else { return nil }
        return ErgPace(metresPerSecond: speed, in: sport)?.ifCredible
    }

    /// The power comes from a speed sensor and a trainer's curve.
    public var isPowerEstimated: Bool { sources[.power]?.isEstimate ?? false }

    /// Nil unless the rider is riding to a target, with a power to judge by.
    public var effort: Effort? {
        guard state == .riding, step?.step.isTimedRest != true, let target, let smoothedPower else { return nil }
        switch TargetBand.compare(watts: smoothedPower, toTarget: Double(target.value)) {
        case .under: return .under
        case .on: return .on
        case .over: return .over
        }
    }
}
