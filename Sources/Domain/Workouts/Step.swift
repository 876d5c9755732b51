/// A stretch of a workout with one target.
public struct Step: Hashable, Sendable {
    /// What the step is for. The raw values are those that `paincave inspect --json` prints.
    public enum Kind: String, Sendable {
        case warmUp = "warm_up"
        case coolDown = "cool_down"
        case freeRide = "free_ride"
        case maxEffort = "max_effort"
        case steady
        case ramp
        case work
        case rest

        /// What a rider calls it.
        public var title: String {
            switch self {
            case .warmUp: "Warm-up"
            case .coolDown: "Cool-down"
            case .freeRide: "Free ride"
            case .maxEffort: "Max effort"
            case .steady: "Steady"
            case .ramp: "Ramp"
            case .work: "Interval"
            case .rest: "Recovery"
            }
        }

        var needsTarget: Bool {
            self != .freeRide && self != .maxEffort
        }
    }

    public var kind: Kind
    /// Nil for a step that ends on its goal, or when the rider says so.
    public var seconds: Double?
    /// Only where it has no `seconds`.
    public var goal: Goal?
    /// Nil where the rider chooses how hard to go.
    public var target: Target?
    /// In revolutions a minute. Nil where any will do.
    public var cadence: ClosedRange<Int>?

    public init(_ kind: Kind, seconds: Double?, target: Target? = nil, cadence: ClosedRange<Int>? = nil) {
        self.kind = kind
        self.seconds = seconds
        self.target = target
        self.cadence = cadence
    }

    public init(_ kind: Kind, goal: Goal, target: Target? = nil, cadence: ClosedRange<Int>? = nil) {
        self.init(kind, seconds: nil, target: target, cadence: cadence)
        self.goal = goal
    }

    /// Its length on the clock that cues go by. Nil for an open-ended step.
    public var nominalSeconds: Double? { seconds ?? goal?.nominalSeconds }

    public var isByHeartRate: Bool { target?.unit.isHeartRate == true }

    /// Nothing is asked for, and its clock runs while the athlete sits still.
    public var isTimedRest: Bool { kind == .rest && target == nil && seconds != nil }
}
