import Logbook
import Plots
import Quantities
import Strength
import TextFormats

/// One exercise's chart, records and workouts.
struct ExercisePage: View {
    let history: StrengthJournal.ExerciseHistory
    let today: Day
    let words: SetWords

    var body: Markup {
        PageHeading(exerciseWords.name(exercise), subtitle: exercise.kindText, back: StrengthPath.exercises) {
            PostButton("Do it now", to: StrengthPath.workout, values: ["exercise": exercise.id.rawValue], icon: .play)
            if let step = exercise.step {
                LinkButton("How to do it", to: StrengthPath.step(step))
            } else {
                Button(.button(), .data("opens", "edit")) {
                    Icon.pencil
                    "Edit"
                }
            }
        }
        if let summary = history.summary {
            Div(.class("columns")) {
                Stack {
                    ExerciseRecordsCard(summary: summary, isTimed: exercise.isTimed, words: words)
                    charts
                }
                ExerciseSessionsCard(page: history.page, path: path, words: words)
            }
        } else {
            EmptyState("Not done yet", advice: "Do it now, or add it to a routine. Its records and chart come here.")
        }
        if exercise.step == nil {
            editSheet
        }
    }

    private var exercise: Exercise { history.exercise }

    private var path: String { StrengthPath.exercise(exercise.id) }

    @ViewBuilder private var charts: Markup {
        chartCard("Heaviest set", of: history.trend.heaviest, unit: words.units.weightUnit) { best in
            words.units.weight(kilograms: best.kilograms)
        }
        if exercise.isTimed {
            chartCard("Longest hold", of: history.trend.longest, unit: "s") { Double($0.amount) }
        } else {
            chartCard("Most reps in a set", of: history.trend.longest, unit: "reps") { Double($0.amount) }
        }
    }

    private func chartCard(_ title: String, of bests: [Performance], unit: String, value: (Performance) -> Double)
        -> Card?
    {
        guard !bests.isEmpty else { return nil }
        let points = bests.map { best in
            let readout = words.text(of: best, isTimed: exercise.isTimed)
            return BestSetChart.Point(day: best.day, value: value(best), words: [readout])
        }
        return Card(title: title) { BestSetChart.make(title, points, unit: unit, today: today).markup }
    }

    private var editSheet: Sheet {
        Sheet(title: "Edit the exercise", id: "edit") {
            Form(.class("stack"), .posts(to: path)) {
                ExerciseFields(exercise: exercise)
                SubmitButton("Save", style: .primary)
            }
            if history.summary == nil {
                PostButton("Delete", to: "\(path)/delete", style: .danger, icon: .bin)
            }
        }
    }
}

private struct ExerciseRecordsCard: View {
    let summary: ExerciseSummary
    let isTimed: Bool
    let words: SetWords

    var body: Markup {
        Card(title: "Records") {
            if !summary.records.bests.isEmpty {
                DataTable(label: "Best sets", headings: ["Best set", "Day"]) {
                    for best in summary.records.bests.reversed() {
                        TR { RecordCells(best: best, isTimed: isTimed, words: words) }
                    }
                }
            }
            Stats {
                Stat("Days", Figure.grouped(Double(summary.dayCount)))
                Stat("Sets", Figure.grouped(Double(summary.setCount)))
            }
            if let level = summary.highestLevelMet {
                MutedText("Highest level met: \(exerciseWords.name(level))")
            }
        }
    }
}

private struct ExerciseSessionsCard: View {
    let page: StrengthJournal.Page
    let path: String
    let words: SetWords

    var body: Markup {
        Card(title: "Workouts") {
            UL(.class("rows")) { page.sessions.map(row) }
            Pager(path: "\(path)?", page: page.number, hasMore: page.hasMore)
        }
    }

    private func row(of session: StrengthSession) -> LI {
        LI {
            A(.class("grow"), .href(StrengthPath.journal(on: session.day))) {
                B { session.day.text }
                OL(.class("set-chips")) {
                    for set in session.sets {
                        LI { words.brief(set) }
                    }
                }
                for note in session.notes {
                    MutedText(note)
                }
            }
        }
    }
}
