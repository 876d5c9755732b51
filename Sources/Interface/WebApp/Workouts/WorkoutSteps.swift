import Physiology
import Plots
import Quantities
import TextFormats
import Workouts

/// A workout as it is written: a repeat holds a list of its own.
struct WorkoutSteps: View {
    private static let mostShown = 300

    let blocks: [Block]
    let forecast: WorkoutForecast

    var body: Markup {
        OL(.class("steps")) {
            for block in blocks.prefix(Self.mostShown) {
                switch block {
                case .step(let step):
                    WorkoutStepRow(step: step, forecast: forecast)
                case .repeating(let times, let repeated):
                    LI(.class("repeat")) {
                        B { "\(times) ×" }
                        WorkoutSteps(blocks: repeated, forecast: forecast)
                    }
                }
            }
        }
    }
}

private struct WorkoutStepRow: View {
    let step: Step
    let forecast: WorkoutForecast

    var body: Markup {
        LI {
            Span(.class("swatch", colour))
            Span { step.goal?.text ?? step.seconds.map(Figure.clock) ?? "open" }
            " "
            B { wording.target(of: step, from: power(at: 0), to: power(at: 1), pace: pace) }
            Span(.class("muted")) { remarks }
        }
    }

    private var wording: StepWording { StepWording(sport: forecast.workout.sport) }
    private var pace: ErgPace? { forecast.timeline.pace(of: step, at: 0, ftp: forecast.ftp) }

    /// A ramp takes the colour of its middle.
    private var colour: String {
        guard let middle = power(at: 0.5) else { return "free" }
        return Zone(shareOfFTP: middle / forecast.ftp).style
    }

    private var remarks: String {
        var remarks: [String] = []
        // A step with no target has its kind in the target's place.
        if step.target != nil, !step.isTimedRest {
            remarks.append(step.kind.title)
        }
        if let cadence = step.cadence {
            remarks.append(wording.text(of: cadence))
        }
        return remarks.joined(separator: " · ")
    }

    private func power(at progress: Double) -> Watts? {
        forecast.timeline.power(of: step, at: progress, ftp: forecast.ftp)
    }
}
