import Quantities
import Riding
import Workouts

/// A step in words. A rower's targets are paces, and a rider's are watts unless the workout gives a pace.
struct StepWording {
    let sport: Sport

    /// "3:00 at 285 W", "500 m at 1:45", or "5:00 free ride".
    func text(of view: RideSnapshot.StepView) -> String {
        let length = view.goal?.text ?? view.seconds.map { Figure.clock($0.rounded(.up)) } ?? "open"
        let target =
            heartRate(from: view.heartRate, to: view.lastHeartRate)
            ?? target(of: view.step, from: view.fromPower, to: view.toPower, pace: view.pace)
        let hasTarget = view.step.target != nil && !view.step.isTimedRest
        return hasTarget ? "\(length) at \(target)" : "\(length) \(target)"
    }

    /// "285 W", "100–200 W", "1:45", "4.0% slope", or for a step with no target its kind. `pace` is that of `from`.
    func target(of step: Step, from: Watts?, to: Watts?, pace: ErgPace?) -> String {
        guard !step.isTimedRest else { return "rest" }
        guard let target = step.target else { return kind(of: step).lowercased() }
        guard let from, let to else { return "\(Figure.decimal(target.from, places: 1))% slope" }

        guard sport.isStroked || target.unit == .pace, let pace else {
            return from == to ? "\(to)" : "\(from.value)–\(to)"
        }
        let first = text(of: pace, in: step)
        guard from != to, let last = ErgPace(watts: Double(to.value)) else { return first }
        return "\(first)–\(Figure.clock(last.seconds.rounded()))"
    }

    /// "140 bpm" or "120–140 bpm". Nil for a step that asks for none.
    func heartRate(from: Double?, to: Double?) -> String? {
        guard let from, let to else { return nil }
        let last = "\(Figure.whole(to)) bpm"
        return from.rounded() == to.rounded() ? last : "\(Figure.whole(from))–\(last)"
    }

    /// "rep 2 of 5", or "set 1 of 3, rep 2 of 5". Nil outside a repeat.
    func text(of rounds: [Round]) -> String? {
        guard let last = rounds.last else { return nil }
        let rep = "rep \(last.number) of \(last.count)"
        guard let set = rounds.dropLast().last else { return rep }
        return "set \(set.number) of \(set.count), \(rep)"
    }

    /// In whole words, which a voice reads better than "3:00" and "W".
    func spoken(_ view: RideSnapshot.StepView) -> String {
        let seconds = Int(rounding: view.step.seconds ?? 0)
        let parts = [(seconds / 60, "minute"), (seconds % 60, "second")].filter { $0.0 > 0 }
        let length = view.step.goal.map { "\(Figure.whole($0.amount)) \($0.unit == .metres ? "metres" : "calories")" }
        let words = [length ?? parts.map { Figure.count($0, $1) }.joined(separator: " "), spokenTarget(of: view)]
        return "\(kind(of: view.step)). \(words.filter { !$0.isEmpty }.joined(separator: " "))"
    }

    private func spokenTarget(of view: RideSnapshot.StepView) -> String {
        guard view.step.target != nil else { return "" }
        if let bpm = view.lastHeartRate {
            return "at \(Figure.whole(bpm)) beats"
        }
        guard let watts = view.toPower else { return "" }
        if sport.isStroked, let pace = pace(of: view) {
            return "at \(pace.replacing(":", with: " "))"
        }
        return "\(view.fromPower == watts ? "at" : "to") \(watts.value) watts"
    }

    func kind(of step: Step) -> String {
        guard !step.isTimedRest else { return "Rest" }
        return step.kind == .freeRide ? sport.freeTitle : step.kind.title
    }

    /// Nil for a step that asks for none.
    func pace(of view: RideSnapshot.StepView) -> String? {
        view.pace.map { text(of: $0, in: view.step) }
    }

    /// "95 rpm", or "24–26 spm".
    func text(of cadence: ClosedRange<Int>) -> String {
        let isOneNumber = cadence.lowerBound == cadence.upperBound
        let numbers = isOneNumber ? "\(cadence.lowerBound)" : "\(cadence.lowerBound)–\(cadence.upperBound)"
        return "\(numbers) \(sport.cadenceUnit)"
    }

    /// Tenths only where the workout has written them.
    private func text(of pace: ErgPace, in step: Step) -> String {
        let isAsWritten = step.target?.unit == .pace && abs(pace.seconds - (step.target?.from ?? 0)) < 0.05
        return isAsWritten ? pace.text : Figure.clock(pace.seconds.rounded())
    }
}
