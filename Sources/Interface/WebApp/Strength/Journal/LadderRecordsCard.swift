import Plots
import Quantities
import Strength
import TextFormats

/// The climb up one ladder, and the best set of each step. A ladder that was never worked has no card.
struct LadderRecordsCard: View {
    let ladder: Ladder
    let journal: Journal
    let today: Day

    var body: Markup {
        let name = exerciseWords.name(ladder)
        let records = ladder.steps.reversed().compactMap(journal.record)
        let climb = journal.climb(of: ladder)
        if !climb.isEmpty {
            Card(title: name) {
                ClimbChart.make(climb, today: today, catalogue: exerciseWords).markup
                if !records.isEmpty {
                    DataTable(label: "\(name) records", headings: ["Record", "Best set", "Day"]) {
                        records.map(BestSetRow.init)
                    }
                }
            }
        }
    }
}

private struct BestSetRow: View {
    let best: LoggedSet

    var body: Markup {
        TR {
            TD { best.name(in: exerciseWords) }
            TD {
                B { SetWords.amount(of: best) }
            }
            TD {
                A(.href(StrengthPath.journal(on: best.day))) { best.day.text }
            }
        }
    }
}
