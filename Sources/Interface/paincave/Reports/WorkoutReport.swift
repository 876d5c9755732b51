import Quantities
import TextFormats
import Workouts

/// A workout with its repeats unrolled. With an FTP, its targets are given in watts too.
struct WorkoutReport {
    private let workout: Workout
    private let timeline: Timeline
    private let ftp: Watts?

    init(_ workout: Workout, ftp: Watts?) {
        self.workout = workout
        self.ftp = ftp
        timeline = Timeline(workout)
    }

    func json(warnings: [String]) -> JSON {
        let cues = workout.cues.map { cue -> JSON in ["at_s": cue.at, "text": cue.text] }
        return [
            "kind": "workout",
            "name": workout.name,
            "description": workout.description,
            "author": workout.author,
            "tags": workout.tags,
            "ftp_override_w": workout.ftpOverride?.value,
            "file_ftp_w": workout.authorFTP?.value,
            "total_s": timeline.seconds,
            "steps": timeline.entries.map(json),
            "cues": cues,
            "warnings": warnings,
        ]
    }

    var text: String {
        let facts = [
            Figure.clock(timeline.seconds),
            Figure.count(timeline.entries.count, "step"),
            Figure.count(workout.cues.count, "cue"),
        ]
        let heading = "\(workout.name.singleLine): \(facts.joined(separator: ", "))"
        return ([heading] + timeline.entries.map(line)).joined(separator: "\n")
    }

    private func json(of entry: Timeline.Entry) -> JSON {
        let step = entry.step
        let written: JSON = [
            "start_s": entry.start,
            "duration_s": step.seconds,
            "unit": step.target?.unit.rawValue,
            "from": step.target?.from,
            "to": step.target?.to,
            "type": step.kind.rawValue,
            "cadence_low_rpm": step.cadence?.lowerBound,
            "cadence_high_rpm": step.cadence?.upperBound,
        ]
        guard ftp != nil else { return written }
        return written.merging(["from_w": power(of: step, at: 0)?.value, "to_w": power(of: step, at: 1)?.value])
    }

    private func line(for entry: Timeline.Entry) -> String {
        let step = entry.step
        return
            "  \(Figure.clock(entry.start))\t\(Figure.clock(step.seconds))\t\(step.kind.title) \(targetText(of: step))"
    }

    private func targetText(of step: Step) -> String {
        guard let target = step.target else { return "" }
        let from = power(of: step, at: 0)?.description ?? Self.text(of: target.from, in: target.unit)
        let to = power(of: step, at: 1)?.description ?? Self.text(of: target.to, in: target.unit)
        return from == to ? from : "\(from) to \(to)"
    }

    private func power(of step: Step, at progress: Double) -> Watts? {
        guard let ftp else { return nil }
        return timeline.power(of: step, at: progress, ftp: ftp)
    }

    private static func text(of value: Double, in unit: Target.Unit) -> String {
        switch unit {
        case .ftp: "\(Figure.whole(value * 100))%"
        case .watts: "\(Figure.whole(value)) W"
        case .grade: "\(value)% slope"
        }
    }
}
