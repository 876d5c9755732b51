import Quantities
import Strength
import TextFormats

/// Every exercise, with a dot for each level that has been met.
struct BadgesCard: View {
    let summaries: [ExerciseID: ExerciseSummary]

    var body: Markup {
        Card(title: "Badges") {
            for ladder in Ladder.allCases where Ladder.main.contains(ladder) || isBegun(ladder) {
                H3 { exerciseWords.name(ladder) }
                Div(.class("badges")) {
                    for step in ladder.steps {
                        ExerciseBadge(step: step, levelsMet: summaries[step.exercise.id]?.levelsMet ?? 0)
                    }
                }
            }
        }
    }

    private func isBegun(_ ladder: Ladder) -> Bool {
        ladder.steps.contains { summaries[$0.exercise.id] != nil }
    }
}

private struct ExerciseBadge: View {
    let step: LadderStep
    let levelsMet: Int

    var body: Markup {
        let name = exerciseWords.name(step)
        let levelCount = Level.allCases.count
        A(
            .href(StrengthPath.step(step)),
            .title(name),
            .ariaLabel("\(name): \(levelsMet) of \(levelCount) levels met")
        ) {
            PoseIcon(step: step, isGrey: levelsMet == 0)
            " "
            Span {
                String(repeating: "●", count: levelsMet)
                String(repeating: "○", count: levelCount - levelsMet)
            }
        }
    }
}
