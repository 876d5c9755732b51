import Planning
import Quantities
import TextFormats
import Workouts

struct LibraryPage: View {
    let query: LibraryQuery
    let sports: [Sport]
    let offersZwift: Bool
    let results: LibraryResults

    var body: Markup {
        PageHeading("Workouts") {
            ImportButtons()
            LinkButton("New", to: Paths.editor(ofWorkout: nil), icon: .plus)
        }
        if offersZwift {
            Div(.class("banner")) {
                Span { "Zwift's workouts folder is on this computer." }
                PostButton("Import it", to: "/workouts/zwift")
            }
        }
        LibraryFilters(query: query, sports: sports)
        Div(.class("stack"), .id("results")) { results }
    }
}

/// The part of the page that the script "filter" fetches again as the search changes.
struct LibraryResults: View {
    /// Nothing fits the search, on this page or any other.
    let isEmpty: Bool
    let tiles: [LibraryTile]
    let pager: Pager

    var body: Markup {
        if isEmpty {
            EmptyState("No workout fits", advice: "Loosen the search, or make one of your own.")
        } else {
            UL(.class("tiles")) { tiles }
            pager
        }
    }
}

struct LibraryTile: View {
    let entry: LibraryEntry
    let isFavourite: Bool
    let lastRidden: Day?
    let ftps: SportFTPs

    var body: Markup {
        let forecast = WorkoutForecast(of: entry.workout, ftps: ftps)
        LI(.class("card tile"), .data("key", entry.id.rawValue)) {
            WorkoutLink(entry: entry, forecast: forecast)
            Div {
                P(.class("muted grow")) {
                    WorkoutFacts(forecast: forecast)
                    BR()
                    if entry.workout.sport != .cycling {
                        "\(entry.workout.sport.name) · "
                    }
                    entry.recipe(ftp: forecast.ftp).typeAndLevel
                    if case .from(let owner) = entry.sharing {
                        " · from \(owner)"
                    }
                    if let lastRidden {
                        " · \(entry.workout.sport.words.done.lowercased()) \(lastRidden.shortText)"
                    }
                }
                FavouriteButton(entry: entry, isFavourite: isFavourite)
                RideWorkoutButton(entry: entry)
            }
        }
    }
}
