import Activities
import Planning
import Quantities
import TextFormats
import Workouts

/// How a ride went, in words.
struct VerdictCard: View {
    private static let feelings = [2: "Easy", 5: "Moderate", 7: "Hard", 9: "Very hard", 10: "All out"]
    /// More would not fit a phone.
    private static let mostMarks = 60

    let entry: ActivityEntry
    let review: RideReview

    var body: Markup {
        Section(.class("card"), .id("verdict")) {
            H2 { review.verdict?.headline ?? "How it went" }
            if let verdict = review.verdict, verdict.hasIntervals, verdict.intervals.count <= Self.mostMarks {
                marks(of: verdict)
            }
            if !review.records.isEmpty {
                Actions {
                    for (seconds, watts) in review.records {
                        Tag("New record for \(Figure.span(Double(seconds))): \(Figure.whole(watts)) W", tone: .good)
                    }
                }
            }
            if let lastTime = review.lastTime {
                P {
                    A(.href(Paths.activity(lastTime.entry.id))) {
                        "Last time, on \(lastTime.entry.header.localStart.day.shortText)"
                    }
                    ": \(facts(of: lastTime.entry, verdict: lastTime.verdict)). "
                    "This time: \(facts(of: entry, verdict: review.verdict))."
                }
            }
            feeling
            MutedText(levelText)
        }
    }

    private func marks(of verdict: Verdict) -> OL {
        OL(.class("interval-marks"), .ariaLabel("Intervals")) {
            for (index, interval) in verdict.intervals.enumerated() {
                LI(
                    .class("tag", interval.isHit ? "good" : "bad"),
                    .ariaLabel("\(index + 1): \(interval.isHit ? "hit" : "missed")")
                ) {
                    interval.isHit ? "✓" : "✗"
                }
            }
        }
    }

    private var feeling: Form {
        let efforts = Self.feelings.keys.sorted()
        let nearest = entry.header.effort.flatMap { given in efforts.min { abs($0 - given) < abs($1 - given) } }
        return Form(.posts(to: Paths.activity(entry.id) + "/effort"), .flag("data-submits-itself")) {
            SegmentedField(
                label: "How hard did it feel?",
                name: "effort",
                choices: efforts.map { Choice(String($0), Self.feelings[$0] ?? "") },
                selected: nearest.map { [String($0)] } ?? []
            )
        }
    }

    private func facts(of ride: ActivityEntry, verdict: Verdict?) -> String {
        let facts = [
            verdict.flatMap { $0.hasIntervals ? "\($0.hitCount) of \($0.intervals.count) hit" : nil },
            ride.summary.meanPower.map { "\(Figure.whole($0)) W" },
            ride.summary.meanHeartRate.map { "\(Figure.whole($0)) bpm" },
        ]
        return facts.compactMap { $0 }.joined(separator: ", ")
    }

    private var levelText: String {
        guard let verdict = review.verdict, let (before, after) = review.levels else { return "" }
        let workout = "This was \(verdict.type.name) at level \(verdict.recipe.level)."
        guard after != before else { return "\(workout) You stay at level \(after)." }
        return "\(workout) You go \(after > before ? "up" : "down") from level \(before) to \(after)."
    }
}

extension Verdict {
    /// Easy riding has steps too, but nobody counts them.
    fileprivate var hasIntervals: Bool { type != .recovery && type != .endurance }

    var headline: String {
        guard hasIntervals else { return outcome == .completed ? "Ridden as planned" : "Less than was planned" }
        guard hitCount < intervals.count else {
            return intervals.count == 1 ? "You hit the interval" : "You hit every interval"
        }
        return "You hit \(hitCount) of \(Figure.count(intervals.count, "interval"))"
    }
}
