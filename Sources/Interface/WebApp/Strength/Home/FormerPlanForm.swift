import Quantities
import Strength

/// A plan as a form's fields, so that a new routine can be undone.
extension StrengthPlan {
    init(form: FormFields) throws {
        self.init(routine: .on([]), hasBar: form.hasBar)
        restSeconds = try form.whole("rest", "The rest", in: Self.restLimits) ?? restSeconds
        for day in Weekday.allCases {
            self[day] = form.ladders("day_\(day.rawValue)")
        }
        for ladder in Ladder.allCases {
            let step = try form.whole(ladder.rawValue, "The step", in: ladder.stepNumbers) ?? 1
            try move(to: Rung(LadderStep(ladder, number: step), form.level("\(ladder.rawValue)_level")))
        }
    }

    var query: String {
        let options = ["bar=\(hasBar ? "yes" : "no")", "rest=\(restSeconds)"]
        let days = Weekday.allCases.filter { !self[$0].isEmpty }.map { day in
            "day_\(day.rawValue)=\(self[day].formValue.urlEncoded)"
        }
        let rungs = Ladder.allCases.map { ladder in
            "\(ladder.rawValue)=\(rung(ladder).step.number)&\(ladder.rawValue)_level=\(rung(ladder).level.rawValue)"
        }
        return (options + days + rungs).joined(separator: "&")
    }
}
