/// A change made in the editor's picture. ``Workout/apply(_:at:ftp:)`` makes it to the selected block.
public enum WorkoutEdit: Sendable {
    /// Before the outermost block with this index.
    case insert(Piece, at: Int)
    case remove
    case duplicate
    /// One place among its neighbours: later if positive, and otherwise earlier.
    case shift(by: Int)
    /// The whole outermost block, to stand before the one that has this index now.
    case move(to: Int)
    case resize(bySeconds: Double)
    /// One of the two.
    case setLength(seconds: Double?, goal: Goal?)
    case setTarget(Target)
    /// Shares of FTP, for each end of the target.
    case raise(from: Double, to: Double)
    /// The nearest repeat round the step, which is made if there is none.
    case changeRepeats(by: Int)

    /// A ready-made block. The raw value is its label.
    public enum Piece: String, CaseIterable, Sendable {
        case warmUp = "Warm-up"
        case steady = "Steady"
        case intervals = "Intervals"
        case overUnder = "Over-under"
        case distances = "Distances"
        case calories = "Calories"
        case ramp = "Ramp"
        case freeRide = "Free ride"
        case coolDown = "Cool-down"

        var block: Block {
            switch self {
            case .warmUp:
                return .step(Step(.warmUp, seconds: 600, target: Target(.ftp, 0.45, to: 0.75)))
            case .steady:
                return .step(Step(.steady, seconds: 300, target: Target(.ftp, 0.75)))
            case .intervals:
                let work = Step(.work, seconds: 120, target: Target(.ftp, 1.1))
                let rest = Step(.rest, seconds: 120, target: Target(.ftp, 0.5))
                return .repeating(times: 4, blocks: [.step(work), .step(rest)])
            case .overUnder:
                let under = Step(.work, seconds: 120, target: Target(.ftp, 0.95))
                let over = Step(.work, seconds: 60, target: Target(.ftp, 1.05))
                let rest = Step(.rest, seconds: 300, target: Target(.ftp, 0.5))
                let set = Block.repeating(times: 3, blocks: [.step(under), .step(over)])
                return .repeating(times: 3, blocks: [set, .step(rest)])
            case .distances:
                return Self.intervals(to: Goal(500, .metres))
            case .calories:
                return Self.intervals(to: Goal(20, .kilocalories))
            case .ramp:
                return .step(Step(.ramp, seconds: 300, target: Target(.ftp, 0.6, to: 1)))
            case .freeRide:
                return .step(Step(.freeRide, seconds: 300))
            case .coolDown:
                return .step(Step(.coolDown, seconds: 300, target: Target(.ftp, 0.6, to: 0.4)))
            }
        }

        /// Someone with no Concept2 machine has no use for it.
        public var isForErg: Bool { self == .distances || self == .calories }

        private static func intervals(to goal: Goal) -> Block {
            let work = Step(.work, goal: goal, target: Target(.ftp, 1.2))
            return .repeating(times: 4, blocks: [.step(work), .step(Step(.rest, seconds: 60))])
        }
    }
}
