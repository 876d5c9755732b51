import Quantities
import TextFormats
import Workouts

/// A workout with its repeats unrolled. With an FTP, its targets are given in watts too.
struct WorkoutReport {
    private let workout: Workout
    private let timeline: Timeline
    /// In it a step that ends on distance or calories takes no time, as an open one does.
    private let timed: Workout
    private let ftp: Watts?

    init(_ workout: Workout, ftp: Watts?) {
        self.workout = workout
        self.ftp = ftp
        timeline = Timeline(workout)
        timed = workout.replacingGoals { _ in nil }
    }

    func json(warnings: [String]) -> JSON {
        let cues = timed.cues.map { cue -> JSON in ["at_s": cue.at, "text": cue.text] }
        return [
            "kind": "workout",
            "name": workout.name,
            "sport": workout.sport.rawValue,
            "type": workout.type(ftp: ftp ?? SportFTPs.assumed[workout.sport]).rawValue,
            "description": workout.description,
            "author": workout.author,
            "tags": workout.tags,
            "ftp_override_w": workout.ftpOverride?.value,
            "file_ftp_w": workout.authorFTP?.value,
            "total_s": Timeline(timed).seconds,
            "steps": steps.map(json),
            "cues": cues,
            "warnings": warnings,
        ]
    }

    var text: String {
        let facts = [
            Figure.clock(Timeline(timed).seconds) + (workout.hasGoals ? " and more" : ""),
            Figure.count(timeline.entries.count, "step"),
            Figure.count(workout.cues.count, "cue"),
        ]
        let heading = "\(workout.name.singleLine): \(facts.joined(separator: ", "))"
        return ([heading] + steps.map(line)).joined(separator: "\n")
    }

    private var steps: [(start: Double, step: Step)] {
        zip(Timeline(timed).entries, timeline.entries).map { ($0.start, $1.step) }
    }

    private func json(start: Double, step: Step) -> JSON {
        let written: JSON = [
            "start_s": start,
            "duration_s": step.seconds,
            "distance_m": step.goal?.unit == .metres ? step.goal?.amount : nil,
            "energy_kcal": step.goal?.unit == .kilocalories ? step.goal?.amount : nil,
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

    private func line(start: Double, step: Step) -> String {
        let length = step.goal?.text ?? Figure.clock(step.seconds)
        return "  \(Figure.clock(start))\t\(length)\t\(step.kind.title) \(targetText(of: step))"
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
        case .pace: "\(ErgPace(seconds: value).text) pace"
        case .grade: "\(value)% slope"
        case .bpm: "\(Figure.whole(value)) bpm"
        case .thresholdHeartRate: "\(Figure.whole(value * 100))% of threshold heart rate"
        case .maximumHeartRate: "\(Figure.whole(value * 100))% of max heart rate"
        }
    }
}
