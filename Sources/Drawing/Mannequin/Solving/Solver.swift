/// Inverse kinematics by damped least squares: the posture nearest to a key pose's angles that keeps its contacts,
/// stays out of the props and of itself, and bends no joint too far.
struct Solver {
    /// The best posture so far, with its equations before damping.
    private struct Attempt {
        let posture: Posture
        let equations: NormalEquations
    }

    private static let leastDamping = 0.3
    private static let dampingAfterSuccess = 0.6
    private static let dampingAfterFailure = 2.5
    /// So heavy that its joint does not turn.
    private static let freezingDamping = 1e4
    /// The slopes hold only for small turns, so a step is shortened to this many radians.
    private static let largestTurn = 0.3
    /// A step of less than this many radians, and of less than `settledShift` metres, is the last.
    private static let settledTurn = 0.002
    private static let settledShift = 0.001

    private let pose: KeyPose
    private var posture: Posture

    /// A pose that is written by hand starts far off, so its contacts are met first, with nothing in the way.
    static func solve(_ pose: KeyPose, among props: [Prop], isNearlySolved: Bool) -> Posture {
        var solver = Solver(pose: pose, posture: Posture(pose.values))
        let obstacles = [Prop.floor] + props + pose.props
        if isNearlySolved {
            solver.iterate(among: obstacles, isSolid: true, atMost: 30)
        } else {
            solver.shiftIntoPlace()
            solver.iterate(among: [], isSolid: false, atMost: 40)
            solver.iterate(among: obstacles, isSolid: true, atMost: 60)
        }
        return solver.posture
    }

    /// Carries the body to its contacts without bending it.
    private mutating func shiftIntoPlace() {
        let equations = PoseEquations(for: pose, at: posture, among: [], isSolid: false).equations
        let step = Self.step(solving: equations, shiftDamping: Self.leastDamping, turnDamping: Self.freezingDamping)
        take(step)
    }

    private mutating func iterate(among props: [Prop], isSolid: Bool, atMost rounds: Int) {
        var best: Attempt?
        var damping = Self.leastDamping
        for _ in 0..<rounds {
            var equations = PoseEquations(for: pose, at: posture, among: props, isSolid: isSolid).equations
            if let best, equations.cost >= best.equations.cost {
                // A step that made things worse is taken back, and tried again with more caution.
                posture = best.posture
                equations = best.equations
                damping *= Self.dampingAfterFailure
            } else {
                best = Attempt(posture: posture, equations: equations)
                damping = max(Self.leastDamping, damping * Self.dampingAfterSuccess)
            }
            let step = Self.step(solving: equations, shiftDamping: damping, turnDamping: damping)
            if Self.isSettled(by: step) { break }
            take(step)
        }
        if let best {
            posture = best.posture
        }
    }

    /// Damping is a wish that each joint stay where it is.
    private static func step(
        solving equations: NormalEquations,
        shiftDamping: Double,
        turnDamping: Double
    ) -> [Double] {
        var damped = equations
        for index in 0..<Joint.dimensions {
            let isShift = index < Joint.translationCount
            damped.add(unknown: index, miss: 0, weight: isShift ? shiftDamping : turnDamping)
        }
        return damped.solve()
    }

    private mutating func take(_ step: [Double]) {
        let turn = max(Self.greatestTurn(in: step), 1e-9)
        let share = min(1, Self.largestTurn / turn)
        let limits: [ClosedRange<Double>] = pose.limits
        let values = step.indices.map { index in
            let moved = posture.values[index] + step[index] * share
            return min(max(moved, limits[index].lowerBound), limits[index].upperBound)
        }
        posture = Posture(values)
    }

    private static func isSettled(by step: [Double]) -> Bool {
        let shifts = step.prefix(Joint.translationCount)
        return greatestTurn(in: step) < settledTurn && shifts.allSatisfy { abs($0) < settledShift }
    }

    private static func greatestTurn(in step: [Double]) -> Double {
        let turns = step.dropFirst(Joint.translationCount)
        return turns.map(abs).max() ?? 0
    }
}
