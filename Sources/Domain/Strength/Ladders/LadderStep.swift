import Quantities

/// One step of one ladder.
public struct LadderStep: Hashable, Sendable {
    /// What a level asks for in one workout.
    public struct Target: Equatable, Sendable {
        public let sets: Int
        /// Reps, or seconds for a hold.
        public let amount: Int
    }

    public static let all = Ladder.allCases.flatMap(\.steps)

    private static let byID = Dictionary(uniqueKeysWithValues: all.map { ($0.id, $0) })

    public let ladder: Ladder
    public let number: Int

    /// A step beyond either end of the ladder becomes that end.
    public init(_ ladder: Ladder, number: Int) {
        self.ladder = ladder
        self.number = number.clamped(to: ladder.stepNumbers)
    }

    /// Nil if no exercise has that id.
    public init?(id: String) {
        guard let found = Self.byID[id] else { return nil }
        self = found
    }

    /// Such as "push-up-5". It never changes.
    public var id: String { "\(ladder.rawValue)-\(number)" }

    /// Measured in seconds, not in reps.
    public var isHold: Bool {
        switch ladder {
        case .handstand: number <= 3
        case .dip: number == 3
        case .plank: true
        case .pushUp, .pullUp, .legRaise, .squat, .bridge, .row, .hinge: false
        }
    }

    /// Works one arm or leg at a time, so that each set is done on both sides.
    public var isPerSide: Bool {
        switch ladder {
        case .pushUp, .pullUp, .squat, .handstand: number >= 7
        case .row: number == 6
        case .hinge: number >= 3
        case .plank: number == 4 || number == 5
        case .legRaise, .bridge, .dip: false
        }
    }

    public var needsBar: Bool {
        switch ladder {
        case .pullUp: number >= 3
        case .legRaise: number >= 6
        case .pushUp, .squat, .bridge, .handstand, .dip, .row, .hinge, .plank: false
        }
    }

    /// Two steps easier where there are so many, leaving out any that load the neck.
    public var warmUpBelow: LadderStep? {
        let easier = ladder.steps.filter { $0.number < number && !$0.risks.contains(.neck) }
        return easier.suffix(2).first
    }

    /// The sets and reps, or seconds, that meet that level.
    public func target(at level: Level) -> Target {
        let targetsOfStep = Progressions.targets(of: ladder)[number - 1]
        let target = targetsOfStep[level.rawValue - 1]
        return Target(sets: target.sets, amount: target.amount)
    }
}
