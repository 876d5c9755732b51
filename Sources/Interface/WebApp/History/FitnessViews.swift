import Physiology
import Quantities
import TextFormats

/// Fitness, fatigue and form as the day began, so that the third is plainly the first less the second.
struct MorningFigures: View {
    /// Nil for someone who had not trained.
    let eve: Fitness?

    var body: Markup {
        let fitness = Int(rounding: eve?.fitness ?? 0)
        let fatigue = Int(rounding: eve?.fatigue ?? 0)
        Stats {
            Stat("Fitness", Figure.whole(fitness))
            Stat("Fatigue", Figure.whole(fatigue))
            Stat("Form", Figure.whole(fitness - fatigue))
        }
        MutedText("As of this morning. Form is fitness less fatigue.")
    }
}

struct FitnessLegend: View {
    var body: Markup {
        ChartLegend {
            LegendEntry(name: "Fitness: six weeks' load", colour: "warm")
            LegendEntry(name: "Fatigue: a week's load", colour: "violet")
            LegendEntry(name: "Form: the difference each morning", colour: "cool")
        }
    }
}
