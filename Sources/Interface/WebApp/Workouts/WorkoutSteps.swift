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
    let heartRates: ReferenceHeartRates

    var body: Markup {
        OL(.class("steps")) {
            for block in blocks.prefix(Self.mostShown) {
                switch block {
                case .step(let step):
                    WorkoutStepRow(step: step, forecast: forecast, heartRates: heartRates)
                case .repeating(let times, let repeated):
                    LI(.class("repeat")) {
                        B { "\(times) ×" }
                        WorkoutSteps(blocks: repeated, forecast: forecast, heartRates: heartRates)
                    }
                }
            }
        }
    }
}

private struct WorkoutStepRow: View {
    let step: Step
    let forecast: WorkoutForecast
    let heartRates: ReferenceHeartRates

    var body: Markup {
        LI {
            Span(.class("swatch", colour))
            Span { step.goal?.text ?? step.seconds.map(Figure.clock) ?? "open" }
            " "
            B { heartRate ?? wording.target(of: step, from: power(at: 0), to: power(at: 1), pace: pace) }
            Span(.class("muted")) { remarks }
        }
    }

    private var wording: StepWording { StepWording(sport: forecast.workout.sport) }
    private var pace: ErgPace? { forecast.timeline.pace(of: step, at: 0, ftp: forecast.ftp) }

    private var heartRate: String? {
        let from = step.target?.heartRate(at: 0, for: heartRates)
        return wording.heartRate(from: from, to: step.target?.heartRate(at: 1, for: heartRates))
    }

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
        forecast.timeline.likelyPower(of: step, at: progress, ftp: forecast.ftp)
    }
}
