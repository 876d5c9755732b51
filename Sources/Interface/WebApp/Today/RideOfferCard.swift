import Planning
import Quantities
import TextFormats
import Workouts

struct OfferedRide {
    let entry: LibraryEntry
    let isDone: Bool
}

/// What to ride today.
struct RideOfferCard: View {
    enum Reason {
        case planned
        case firstRide
        case again
    }

    let reason: Reason
    let rides: [OfferedRide]
    let ftps: SportFTPs

    var body: Markup {
        Card(title: title, id: "ride-today") {
            for ride in rides {
                OfferedRideTile(entry: ride.entry, isDone: ride.isDone, ftps: ftps)
            }
            Actions {
                LinkButton("Other workouts", to: "/workouts")
                PostButton("Free ride", to: "/ride")
            }
        }
    }

    private var title: String {
        switch reason {
        case .planned: "Planned ride"
        case .firstRide: "Your first ride"
        case .again: "Ride again"
        }
    }
}

private struct OfferedRideTile: View {
    let entry: LibraryEntry
    let isDone: Bool
    let ftps: SportFTPs

    var body: Markup {
        let forecast = WorkoutForecast(of: entry.workout, ftps: ftps)
        Div(.class("tile")) {
            WorkoutLink(entry: entry, forecast: forecast)
            Div {
                P(.class("muted grow")) {
                    WorkoutFacts(forecast: forecast)
                    if isDone {
                        " "
                        Tag("✓ Done", tone: .good)
                    }
                }
                RideWorkoutButton(entry: entry, style: isDone ? [] : .primary, icon: .play)
            }
        }
    }
}
