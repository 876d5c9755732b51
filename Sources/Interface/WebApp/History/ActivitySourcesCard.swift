import Activities
import Logbook
import Quantities
import TextFormats

/// Shows a merge, and undoes it. A ride with one record that was never merged has no such card.
struct ActivitySourcesCard: View {
    /// The activity's own.
    let path: String
    let sources: [ActivityDetail.Source]

    var body: Markup {
        if sources.count > 1 {
            Card(title: "Merged from \(sources.count) records", id: "sources") {
                MutedText(
                    "The first gives the figures, and the others fill its gaps. Separate one that is not this ride.")
                UL(.class("rows")) {
                    for (index, source) in sources.enumerated() {
                        SourceRow(detail: source, path: path, canBeSeparated: index > 0)
                    }
                }
            }
        } else if let only = sources.first, !only.source.keptApartFrom.isEmpty, !only.source.isMoved {
            Div(.class("banner")) {
                Span { "You have separated this from another record of the same time." }
                PostButton("Merge again", to: path + "/merge", values: ["source": only.source.id.rawValue])
            }
        }
    }
}

private struct SourceRow: View {
    let detail: ActivityDetail.Source
    let path: String
    let canBeSeparated: Bool

    var body: Markup {
        LI {
            Div(.class("grow")) {
                B(.class("breaks")) { detail.source.name }
                MutedText(facts)
            }
            if canBeSeparated {
                let label = detail.source.kind == .heartRate ? "Remove" : "Separate"
                PostButton(label, to: path + "/separate", values: ["source": detail.source.id.rawValue])
            }
        }
    }

    private var facts: String {
        guard let summary = detail.summary?.withoutIdlePowerMeter else { return "Its samples are damaged." }

        let figures = [
            "From \(detail.source.header.localStart.clockText)",
            Figure.clock(Double(summary.recordedSeconds)),
            summary.meanPower.map { "\(Figure.whole($0))\u{A0}W" },
            summary.meanHeartRate.map { "\(Figure.whole($0))\u{A0}bpm" },
        ]
        return figures.compactMap { $0 }.joined(separator: " · ")
    }
}

extension ActivitySource {
    fileprivate var name: String {
        if let fileName = file?.name, !fileName.isEmpty { return fileName }

        switch kind {
        case .ridden: return "Ridden with paincave"
        case .file: return "Imported"
        case .concept2: return "Concept2 Logbook"
        case .health: return "Workout from Apple Health"
        case .heartRate: return "Heart rate from Apple Health"
        }
    }
}
