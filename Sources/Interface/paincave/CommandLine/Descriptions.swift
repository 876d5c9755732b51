import Activities
import Exchange
import Quantities
import TextFormats
import TrainingStore
import Workouts

extension ActivityHeader {
    /// One line of a list.
    func line(_ summary: Summary) -> String {
        let figures = [
            Figure.clock(Double(summary.recordedSeconds)), "\(Figure.whole(summary.meanPower)) W",
            "NP \(Figure.whole(summary.normalizedPower))", "IF \(Figure.decimal(summary.intensity, places: 2))",
            "TSS \(Figure.whole(summary.stress))", "\(Figure.whole(summary.kilojoules)) kJ",
            "\(Figure.whole(summary.kilocalories)) kcal",
        ]
        let name = title.singleLine + (origin.isReal ? "" : " (\(origin.rawValue))")
        return [id, "\(localStart.day.iso) \(localStart.clockText)", name, figures.joined(separator: ", ")]
            .filter { !$0.isEmpty }.joined(separator: "  ")
    }
}

extension Document {
    func text(ftp: Watts?) -> String {
        if case .workout(let file) = self { return file.workout.steps(ftp: ftp) }
        guard case .object(let members) = json(ftp: ftp) else { return "" }
        return members.compactMap { key, value in
            switch value {
            case .null: nil
            case .array(let items):
                items.isEmpty || key == "warnings" ? nil : "\(key): \(items.count) (--json lists them)"
            case .string(let text): text.isEmpty ? nil : "\(key): \(text.singleLine)"
            default: "\(key): \(value.text)"
            }
        }.joined(separator: "\n")
    }
}

extension Workout {
    fileprivate func steps(ftp: Watts?) -> String {
        let timeline = Timeline(self)
        let steps = timeline.entries.map { entry in
            let step = entry.step
            let watts =
                ftp.map { ftp in [0, 1].compactMap { timeline.power(of: step, at: $0, ftp: ftp)?.description } } ?? []
            let written = step.target.map { target in
                [target.from, target.to].map {
                    target.unit == .ftp
                        ? "\(Figure.whole($0 * 100))%"
                        : target.unit == .watts ? "\(Figure.whole($0)) W" : "\($0)% slope"
                }
            }
            let ends = watts.isEmpty ? written ?? [] : watts
            let target = (ends.first == ends.last ? Array(ends.prefix(1)) : ends).joined(separator: " to ")
            return "  \(Figure.clock(entry.start))\t\(Figure.clock(step.seconds))\t\(step.kind.title) \(target)"
        }
        return
            ([
                "\(name.singleLine): \(Figure.clock(timeline.seconds)), \(Figure.count(steps.count, "step")), \(Figure.count(cues.count, "cue"))"
            ] + steps)
            .joined(separator: "\n")
    }
}
