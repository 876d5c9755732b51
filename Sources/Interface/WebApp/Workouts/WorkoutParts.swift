import Planning
import Plots
import Quantities
import TextFormats
import Workouts

/// A workout's targets in zone colours, small enough for a list.
struct WorkoutShape: View {
    let forecast: WorkoutForecast

    var body: Markup {
        WorkoutChart.make(forecast.timeline, ftp: forecast.ftp, withReadout: false).thumbnail
    }
}

/// "45 min · load 52".
struct WorkoutFacts: View {
    let forecast: WorkoutForecast

    var body: Markup {
        if forecast.workout.test == .ramp {
            // It ends when the rider does, well before its last step.
            "About 30 min"
        } else {
            forecast.workout.hasGoals ? "About " : ""
            Figure.span(forecast.timeline.seconds)
            if let stress = forecast.stress {
                " · load \(Figure.whole(stress))"
            }
        }
    }
}

/// A workout's shape and name, which lead to its page.
struct WorkoutLink: View {
    let entry: LibraryEntry
    let forecast: WorkoutForecast

    var body: Markup {
        A(.href(Paths.workout(entry.id))) {
            WorkoutShape(forecast: forecast)
            B { entry.workout.name }
        }
    }
}

struct RideWorkoutButton: View {
    let entry: LibraryEntry
    var label: String?
    var style: ButtonStyle = []
    var icon: Icon?

    var body: Markup {
        let text = label ?? entry.workout.sport.words.verb.capitalized
        PostButton(text, to: "/ride", values: ["workout": entry.id.rawValue], style: style, icon: icon)
    }
}

struct FavouriteButton: View {
    let entry: LibraryEntry
    let isFavourite: Bool

    var body: Markup {
        PostButton(
            isFavourite ? "Remove from favourites" : "Add to favourites",
            to: Paths.workout(entry.id) + "/favourite",
            values: ["is": isFavourite ? "" : "yes"],
            style: isFavourite ? [.icon, .quiet, .starred] : [.icon, .quiet],
            icon: .star
        )
    }
}

/// What a workout will come to, and a warning if it looks impossible. An FTP test has neither.
struct ForecastFigures: View {
    let forecast: WorkoutForecast

    var body: Markup {
        if forecast.workout.test == nil {
            Stats {
                Stat(forecast.workout.hasGoals ? "Likely time" : "Time", Figure.clock(forecast.timeline.seconds))
                Stat("Load", Figure.whole(forecast.stress))
                Stat("Intensity", Figure.decimal(forecast.intensity, places: 2))
                Stat("Work", Figure.whole(forecast.kilojoules), unit: "kJ")
            }
        }
        if let second = forecast.exhaustionSecond {
            ExhaustionWarning(ftp: forecast.ftp, second: second)
        }
    }
}

private struct ExhaustionWarning: View {
    let ftp: Watts
    let second: Int

    var body: Markup {
        Div(.class("banner alarm")) {
            Span {
                B { "This looks impossible at an FTP of \(ftp)." }
                " A usual reserve of 20 kJ above FTP runs out at \(Figure.clock(Double(second)))."
                " You can scale it down as you ride."
            }
        }
    }
}

/// Leads to the workouts that are made to differ from one in length or in level.
struct VariantLinks: View {
    let recipe: Recipe
    /// The planned ride whose place the variant takes. With none, each leads to its own page.
    var replacing: PlannedRideID?

    var body: Markup {
        let variants = [
            ("Shorter", recipe.shorter), ("Longer", recipe.longer), ("Easier", recipe.easier),
            ("Harder", recipe.harder),
        ]
        Div(.class("actions variants")) {
            for (label, variant) in variants {
                if let variant, let replacing {
                    let path = Paths.plannedRide(replacing) + "/change"
                    PostButton(label, to: path, values: ["workout": variant.id.rawValue], style: .quiet)
                } else if let variant {
                    LinkButton(label, to: Paths.workout(variant.id), style: .quiet)
                }
            }
        }
    }
}

extension Recipe? {
    /// "Sweet spot, level 4". Only a test has no recipe.
    var typeAndLevel: String {
        map { "\($0.family.type.name), level \($0.level)" } ?? WorkoutType.test.name
    }
}
