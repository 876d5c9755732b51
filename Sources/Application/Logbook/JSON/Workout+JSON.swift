import Quantities
import TextFormats
import Workouts

extension Workout {
    public func json(ftp: Watts?, warnings: [String]) -> JSON {
        let timeline = Timeline(self)
        let steps = timeline.entries.map { entry -> JSON in
            let step = entry.step
            let described: JSON = [
                "start_s": entry.start, "duration_s": step.seconds, "unit": step.target?.unit.rawValue,
                "from": step.target?.from, "to": step.target?.to, "type": step.kind.rawValue,
                "cadence_low_rpm": step.cadence?.lowerBound, "cadence_high_rpm": step.cadence?.upperBound,
            ]
            guard let ftp else { return described }
            return described.merging([
                "from_w": timeline.power(of: step, at: 0, ftp: ftp)?.value,
                "to_w": timeline.power(of: step, at: 1, ftp: ftp)?.value,
            ])
        }
        return [
            "kind": "workout", "name": name, "description": description, "author": author, "tags": tags,
            "ftp_override_w": ftpOverride?.value, "file_ftp_w": authorFTP?.value, "total_s": timeline.seconds,
            "steps": steps,
            "cues": cues.map { ["at_s": $0.at, "text": $0.text] as JSON }, "warnings": warnings,
        ]
    }
}
