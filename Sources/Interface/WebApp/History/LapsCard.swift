import Activities
import Quantities
import TextFormats
import Workouts

/// Steps for a ride of ours, and laps for any other. An activity of one lap has no card.
struct LapsCard: View {
    private static let mostShown = 400

    let analysis: ActivityAnalysis
    let timeline: Timeline

    var body: Markup {
        let laps = recording.laps
        if laps.count > 1 {
            let hasTargets = recording[.targetPower].knownCount > 0
            Card(title: hasTargets ? "Steps" : "Laps") {
                DataTable(label: "Each step or lap", headings: headings(hasTargets: hasTargets)) {
                    for (index, lap) in laps.prefix(Self.mostShown).enumerated() {
                        let name = "\(index + 1). \(title(of: lap))"
                        LapRow(name: name, lap: lap, analysis: analysis, hasTargets: hasTargets)
                    }
                }
            }
        }
    }

    private var recording: Recording { analysis.activity.recording }

    private func headings(hasTargets: Bool) -> [String] {
        let sport = analysis.activity.header.sport
        let erg = analysis.activity.header.hasPace ? ["Metres", sport.paceUnit] : []
        let targets = hasTargets ? ["Target, W", "Time on target"] : []
        return [hasTargets ? "Step" : "Lap", "Time"] + erg + ["Power, W"] + targets + ["bpm", sport.cadenceUnit]
    }

    private func title(of lap: Range<Int>) -> String {
        guard let index = recording[.step][lap.lowerBound], let entry = timeline.entries[safe: index] else {
            return "Lap"
        }
        return StepWording(sport: analysis.activity.header.sport).kind(of: entry.step)
    }
}

private struct LapRow: View {
    let name: String
    let lap: Range<Int>
    let analysis: ActivityAnalysis
    let hasTargets: Bool

    var body: Markup {
        let summary = analysis.summariser.summary(of: lap)
        TR {
            TD {
                A(.href(zoomPath)) { name }
            }
            TD { Figure.clock(Double(lap.count)) }
            if analysis.activity.header.hasPace {
                TD { Figure.whole(summary.metres) }
                TD { Figure.clockToTenths(pace?.seconds) }
            }
            TD {
                B { Figure.whole(summary.meanPower) }
            }
            if hasTargets {
                TD { Figure.whole(meanTarget) }
                TD {
                    if !isRest, let share = analysis.summariser.shareOnTarget(in: lap) {
                        OnTargetTag(share: share)
                    }
                }
            }
            TD { Figure.whole(summary.meanHeartRate) }
            TD { Figure.whole(summary.meanCadence) }
        }
    }

    private var isRest: Bool { analysis.activity.recording.isRest(at: lap.lowerBound) }

    private var pace: ErgPace? {
        isRest ? nil : analysis.activity.recording.meanPace(over: lap, in: analysis.activity.header.sport)
    }

    private var zoomPath: String {
        Paths.activity(analysis.activity.header.id) + "?from=\(lap.lowerBound)&to=\(lap.upperBound)"
    }

    private var meanTarget: Double? {
        guard !isRest else { return nil }
        let targets = analysis.activity.recording[.targetPower][lap]
        return targets.compactMap { $0 }.mean
    }
}

private struct OnTargetTag: View {
    let share: Double

    var body: Markup {
        Tag("\(Figure.whole(share * 100))%", tone: tone)
    }

    private var tone: Tag.Tone? {
        switch share {
        case 0.8...: .good
        case 0.5...: nil
        default: .bad
        }
    }
}
