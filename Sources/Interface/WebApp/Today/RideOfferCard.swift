import Planning
import Quantities
import Routes
import TextFormats
import Workouts

/// What to ride today.
struct RideOfferCard: View {
    enum Offer {
        /// With the week of the plan that they are part of, if they are.
        case planned([CalendarEntry], week: PlanWeek?)
        case firstRide(LibraryEntry)
        case suggested(Suggestion)
    }

    private static let usualMinutes = [30, 45, 60, 90]

    let offer: Offer
    let today: Day
    let ftps: SportFTPs
    /// The one that was ridden last.
    var place: CourseCard?

    var body: Markup {
        Card(title: title, id: "ride-today") {
            switch offer {
            case .planned(let entries, let week):
                week.map { MutedText("\($0.phase.name): \($0.phase.purpose)") }
                for entry in entries {
                    OfferedRideTile(entry: entry.workout, status: entry.status(today: today), ftps: ftps, place: place)
                }
                if let entry = entries.first(where: { !$0.isDone }), let recipe = Recipe(id: entry.workout.id) {
                    VariantLinks(recipe: recipe, replacing: entry.ride.id)
                }
            case .firstRide(let entry):
                OfferedRideTile(entry: entry, status: .planned, ftps: ftps, place: place)
            case .suggested(let suggestion):
                MutedText(suggestion.reasonText)
                if !suggestion.advisesNone {
                    minutesField(chosen: suggestion.recipe.minutes)
                    OfferedRideTile(entry: LibraryEntry(suggestion.recipe), status: .planned, ftps: ftps, place: place)
                }
            }
            Actions {
                LinkButton("Other workouts", to: "/workouts")
                PostButton("Free ride", to: "/ride")
                if let place {
                    PostButton("Free ride \(place.whereabouts)", to: "/ride", values: ["course": place.id.rawValue])
                }
            }
        }
    }

    private var title: String {
        switch offer {
        case .planned: "Planned ride"
        case .firstRide: "Your first ride"
        case .suggested(let suggestion) where suggestion.reason == .eventToday: "The big day"
        case .suggested(let suggestion) where [.ill, .restDay].contains(suggestion.reason): "Rest day"
        case .suggested: "A ride for today"
        }
    }

    private func minutesField(chosen: Int) -> Form {
        Form(.flag("data-submits-itself"), .action("/")) {
            SegmentedField(
                label: "How many minutes do you have?",
                name: "minutes",
                choices: Self.usualMinutes.map { Choice(String($0), String($0)) },
                selected: [String(chosen)]
            )
        }
    }
}

private struct OfferedRideTile: View {
    let entry: LibraryEntry
    let status: CalendarEntry.Status
    let ftps: SportFTPs
    let place: CourseCard?

    var body: Markup {
        let forecast = WorkoutForecast(of: entry.workout, ftps: ftps)
        Div(.class("tile")) {
            WorkoutLink(entry: entry, forecast: forecast)
            Div {
                P(.class("muted grow")) {
                    WorkoutFacts(forecast: forecast)
                    " "
                    StatusTag(status: status)
                }
                RideWorkoutButton(entry: entry, style: status == .done ? [] : .primary, icon: .play)
            }
            if let place, entry.workout.sport == .cycling, status != .done {
                Actions {
                    let ride: KeyValuePairs = ["workout": entry.id.rawValue, "course": place.id.rawValue]
                    PostButton("Ride it \(place.whereabouts)", to: "/ride", values: ride)
                }
            }
        }
    }
}
