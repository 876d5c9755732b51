import Quantities
import Riding
import Workouts

extension RideSnapshot.StepView {
    /// "3:00 at 285 W", or "5:00 free ride".
    var text: String {
        let length = seconds.map { Figure.clock($0.rounded(.up)) } ?? "open"
        let target = step.targetText(from: fromPower, to: toPower)
        return step.target == nil ? "\(length) \(target)" : "\(length) at \(target)"
    }
}

extension Step {
    /// "285 W", "100–200 W", "4.0% slope", or for a step with no target its kind.
    func targetText(from: Watts?, to: Watts?) -> String {
        if let from, let to {
            return from == to ? "\(to)" : "\(from.value)–\(to)"
        }
        guard let target else { return kind.title.lowercased() }
        return "\(Figure.decimal(target.from, places: 1))% slope"
    }
}

extension ClosedRange<Int> {
    var rpmText: String {
        lowerBound == upperBound ? "\(lowerBound) rpm" : "\(lowerBound)–\(upperBound) rpm"
    }
}
