import Quantities
import Strength
import TextFormats

extension SetWords {
    /// In words, and with the workout's item that it leads to.
    func json(of advice: Advice, about exercise: Exercise, lacksBar: Bool) -> JSON {
        func text(of rung: Rung) -> String {
            let place = rung.step == exercise.step ? exerciseWords.name(rung.level) : exerciseWords.name(rung.step)
            return "\(place), \(exerciseWords.target(rung))\(lacksBar ? " (needs a bar)" : "")"
        }

        switch advice {
        case .moveUp(let next):
            return [
                "reason": "Target met.",
                "text": "Next: \(text(of: next))",
                "button": "Move up",
                "item": json(of: Assignment(next)),
            ]
        case .meetItAgain:
            return ["reason": "Target met.", "text": "Meet it again next time, and the next step is yours."]
        case .stepDown(let easier):
            return [
                "reason": "No gain in \(Advice.workoutsInStall) workouts.",
                "text": "An easier step often ends a stall: \(text(of: easier))",
                "button": "Step down",
                "item": json(of: Assignment(easier)),
            ]
        }
    }
}
