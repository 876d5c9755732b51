import Strength
import TextFormats

/// Every exercise, with a dot for each level that has been met.
struct BadgesCard: View {
    let journal: Journal

    var body: Markup {
        Card(title: "Badges") {
            for ladder in Ladder.allCases {
                H3 { exerciseWords.name(ladder) }
                Div(.class("badges")) {
                    for exercise in ladder.exercises {
                        ExerciseBadge(exercise: exercise, levelsMet: journal.levelsMet(of: exercise))
                    }
                }
            }
        }
    }
}

private struct ExerciseBadge: View {
    let exercise: Exercise
    let levelsMet: Int

    var body: Markup {
        let name = exerciseWords.name(exercise)
        let levelCount = Level.allCases.count
        A(
            .href(StrengthPath.step(exercise)),
            .title(name),
            .ariaLabel("\(name): \(levelsMet) of \(levelCount) levels met")
        ) {
            PoseIcon(exercise: exercise, isGrey: levelsMet == 0)
            " "
            Span {
                String(repeating: "●", count: levelsMet)
                String(repeating: "○", count: levelCount - levelsMet)
            }
        }
    }
}
