import Physiology
import Plots
import Quantities
import TextFormats
import Workouts

/// A workout as it is written: a repeat holds a list of its own.
struct WorkoutSteps: View {
    private static let mostShown = 300

    let blocks: [Block]
    let timeline: Timeline
    let ftp: Watts

    var body: Markup {
        OL(.class("steps")) {
            for block in blocks.prefix(Self.mostShown) {
                switch block {
                case .step(let step):
                    WorkoutStepRow(step: step, timeline: timeline, ftp: ftp)
                case .repeating(let times, let repeated):
                    LI(.class("repeat")) {
                        B { "\(times) ×" }
                        WorkoutSteps(blocks: repeated, timeline: timeline, ftp: ftp)
                    }
                }
            }
        }
    }
}

private struct WorkoutStepRow: View {
    let step: Step
    let timeline: Timeline
    let ftp: Watts

    var body: Markup {
        LI {
            Span(.class("swatch", colour))
            Span { step.seconds.map(Figure.clock) ?? "open" }
            " "
            B { step.targetText(from: power(at: 0), to: power(at: 1)) }
            Span(.class("muted")) { remarks }
        }
    }

    /// A ramp takes the colour of its middle.
    private var colour: String {
        guard let middle = power(at: 0.5) else { return "free" }
        return Zone(shareOfFTP: middle / ftp).style
    }

    private var remarks: String {
        var remarks: [String] = []
        // A step with no target has its kind in the target's place.
        if step.target != nil {
            remarks.append(step.kind.title)
        }
        if let cadence = step.cadence {
            remarks.append(cadence.rpmText)
        }
        return remarks.joined(separator: " · ")
    }

    private func power(at progress: Double) -> Watts? {
        timeline.power(of: step, at: progress, ftp: ftp)
    }
}
