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
    /// Nil for a step that ends when the rider says so.
    public var seconds: Double?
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
}
