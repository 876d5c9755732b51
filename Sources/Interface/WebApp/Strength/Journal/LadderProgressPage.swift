import Logbook
import Plots
import Quantities
import Strength
import TextFormats

/// The climb up each ladder that has been worked, and the badges.
struct LadderProgressPage: View {
    let progress: StrengthJournal.LadderProgress
    let today: Day
    let words: SetWords

    var body: Markup {
        JournalHeading(current: .ladders)
        Div(.class("columns")) {
            for ladder in Ladder.allCases {
                if let climb = progress.climbs[ladder], !climb.isEmpty {
                    Card(title: exerciseWords.name(ladder)) {
                        ClimbChart.make(climb, today: today, words: readout).markup
                        records(on: ladder)
                    }
                }
            }
        }
        BadgesCard(summaries: progress.summaries)
    }

    private func readout(of point: ClimbPoint) -> [String] {
        [exerciseWords.name(point.step), words.text(of: point.best, isTimed: point.step.isHold)]
    }

    private func records(on ladder: Ladder) -> DataTable {
        DataTable(label: "\(exerciseWords.name(ladder)) records", headings: ["Record", "Best set", "Day"]) {
            for step in ladder.steps.reversed() {
                if let best = progress.summaries[step.exercise.id]?.records.bests.first {
                    TR {
                        TD { ExerciseLink(exercise: step.exercise) }
                        RecordCells(best: best, isTimed: step.isHold, words: words)
                    }
                }
            }
        }
    }
}
