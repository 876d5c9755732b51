import Activities
import Quantities
import Workouts

/// How a ride went against its workout.
public struct Verdict: Sendable {
    public enum Outcome: Sendable {
        case completed
        case partly
        case failed
    }

    /// One step of the main work.
    public struct Interval: Sendable {
        /// Its place in the workout's timeline.
        public let step: Int
        public let seconds: Double
        public let isHit: Bool
    }

    /// An interval is hit with this share of its work, counted from what the workout asks and not from a scaled target.
    private static let shareThatHits = 0.95
    /// A trainer and a rider take this long to reach a target.
    private static let secondsToGetThere = 3.0
    /// It must also be ridden for this share of its time.
    private static let timeThatHits = 0.8
    private static let shareThatCompletes = 0.9
    private static let shareThatFails = 0.6

    public let recipe: Recipe
    public let intervals: [Interval]

    /// Nil unless it was ridden by time and power, and was no test. `id` is the workout's in the library.
    public init?(of recording: Recording, workout: Workout, id: WorkoutID?, ftp: Watts) {
        guard recording[.power].knownCount > 0, !workout.hasGoals, !workout.hasHeartRateTargets else { return nil }
        guard let recipe = id.flatMap(Recipe.init) ?? Recipe(like: workout, ftp: ftp) else { return nil }

        let timeline = Timeline(workout)
        let ridden = Self.ridden(in: recording)
        self.recipe = recipe
        intervals = MainWork(of: timeline, ftp: ftp).steps.map { index in
            let step = timeline.entries[index].step
            let leastAllOut = step.kind == .maxEffort ? ftp : nil
            let watts = timeline.power(of: step, at: 0.5, ftp: ftp) ?? leastAllOut
            let seconds = step.seconds ?? 0
            return Interval(
                step: index, seconds: seconds, isHit: Self.isHit(ridden[index], seconds: seconds, at: watts))
        }
        guard !intervals.isEmpty else { return nil }
    }

    public var type: WorkoutType { recipe.family.type }

    public var hitCount: Int { intervals.count(where: \.isHit) }

    /// By the share of the main work's time that was hit.
    public var outcome: Outcome {
        let share = intervals.filter(\.isHit).map(\.seconds).reduce(0, +) / intervals.map(\.seconds).reduce(0, +)
        if share >= Self.shareThatCompletes { return .completed }
        return share >= Self.shareThatFails ? .partly : .failed
    }

    private static func isHit(_ ridden: Ridden?, seconds: Double, at watts: Watts?) -> Bool {
        guard let ridden, Double(ridden.seconds) >= seconds * timeThatHits else { return false }
        guard let watts else { return true }
        // A dropout counts as the rest of the step went, and time beyond its length as nothing.
        let joules = (ridden.power.mean ?? 0) * min(seconds, Double(ridden.seconds))
        return joules >= Double(watts.value) * (seconds - secondsToGetThere) * shareThatHits
    }

    private struct Ridden {
        var seconds = 0
        var power: [Int] = []
    }

    /// By the step's place.
    private static func ridden(in recording: Recording) -> [Int: Ridden] {
        var ridden: [Int: Ridden] = [:]
        for (step, watts) in zip(recording[.step], recording[.power]) {
            guard let step else { continue }
            ridden[step, default: Ridden()].seconds += 1
            if let watts {
                ridden[step, default: Ridden()].power.append(watts)
            }
        }
        return ridden
    }
}
