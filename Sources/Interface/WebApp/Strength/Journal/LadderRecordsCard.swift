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
        let records = ladder.exercises.reversed().compactMap(journal.record)
        if !records.isEmpty {
            Card(title: name) {
                chart.markup
                DataTable(label: "\(name) records", headings: ["Record", "Best set", "Day"]) {
                    for record in records {
                        BestSetRow(best: record)
                    }
                }
            }
        }
    }

    private var chart: Chart {
        ClimbChart.make(journal.climb(of: ladder), today: today, catalogue: exerciseWords)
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
