import Activities
import Physiology
import Planning
import TextFormats

/// How fresh the rider is, and their last ride. Someone with neither has no card.
struct LatelyCard: View {
    /// Nil for someone who had not trained before today.
    let eve: Fitness?
    let lastRide: ActivityEntry?
    /// The last one that was ridden.
    let workout: LibraryEntry?

    var body: Markup {
        if eve != nil || lastRide != nil || workout != nil {
            Card(title: eve.map { Freshness(form: $0.nextForm).text } ?? "Lately", id: "lately") {
                if eve != nil {
                    MorningFigures(eve: eve)
                }
                UL(.class("rows")) {
                    lastRide.map { ActivityListItem(header: $0.header, summary: $0.summary) }
                }
                if let workout {
                    Actions {
                        RideWorkoutButton(entry: workout, label: "\(workout.workout.name) again", icon: .play)
                    }
                }
            }
        }
    }
}
