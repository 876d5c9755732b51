import Activities
import Quantities
import TestSupport
import Testing

/// Small files that each stand for a way in which activities are misread.
@Suite(.enabled(if: Shared.isPresent)) struct MisreadActivityTests {
    @Test(arguments: [
        "sparse-recording.tcx",
        "tcx-sport-word.tcx",
        "distance-starts-above-zero.tcx",
        "tcx-distance-only-in-laps.tcx",
        "clock-set-back.fit",
        "twelve-hour-clock.tcx",
        "summary-only-activity.fit",
    ])
    func givesItsValues(name: String) throws {
        let activity = try MadeActivity.read(Shared.bytes("samples/misread/" + name), named: name).activity()
        let summary = activity.summary
        let found: [String: Loose] = [
            "kind": Loose("activity"),
            "sport": Loose(activity.header.sport.rawValue),
            "start_time": Loose(activity.header.localStart.iso),
            "recorded_s": Loose(summary.recordedSeconds),
            "distance_m": Loose(summary.metres),
            "mean_hr_bpm": Loose(summary.meanHeartRate),
        ]
        let sample = Shared.json("samples/misread/expected.json")["files"][name]
        try #require(!sample["expected"].members.isEmpty)
        for (key, wanted) in sample["expected"].members {
            let value = try #require(found[key])
            let tolerance = sample["tolerance"][key].number ?? 1
            #expect(value.matches(wanted, within: tolerance), "\(key) is \(value), not \(wanted)")
        }
    }
}
