import Planning
import Quantities
import Strength
import TextFormats
import Workouts

struct CalendarCell: View {
    let content: CalendarDay
    let viewer: CalendarViewer

    var body: Markup {
        let day = content.day
        LI(.data("day", day.iso), .ariaCurrent("date", if: day == viewer.today)) {
            Time { "\(day.weekday.shortName) \(day.date.day)" }
            Div {
                for session in content.sessions {
                    CalendarSession(session: session)
                }
                for entry in content.planned where !isShownAsSession(entry) {
                    CalendarRide(entry: entry, viewer: viewer)
                }
                if let routine = content.routineDue {
                    CalendarRoutine(routine: routine)
                }
            }
            if viewer.rides {
                Button(.class("add"), .data("opens", PlanRideSheet.id), .ariaLabel("Plan a ride on \(day.text)")) {
                    Icon.plus
                }
            }
        }
    }

    /// A planned ride that was really ridden is among the day's sessions. One that was ticked off by hand is not.
    private func isShownAsSession(_ entry: CalendarEntry) -> Bool {
        entry.isDone && !entry.ride.isTicked
    }
}

private struct CalendarSession: View {
    let session: Session

    var body: Markup {
        A(.class("entry", session.counts ? "done" : nil), .href(session.pagePath)) {
            TickedTitle(title: session.pageTitle, isDone: session.counts)
            Figure.span(Double(session.seconds))
            if !session.counts {
                " · simulated"
            }
        }
    }
}

/// The script "calendar" lets it be dragged to another day.
private struct CalendarRide: View {
    let entry: CalendarEntry
    let viewer: CalendarViewer

    var body: Markup {
        let forecast = WorkoutForecast(of: entry.workout.workout, ftps: viewer.ftps)
        let status = entry.status(today: viewer.today)
        Button(
            .class("entry", status.rawValue),
            .attribute("draggable", "true"),
            .data("planned", entry.ride.id.rawValue),
            .data("opens", PlannedRideSheet.id(of: entry.ride))
        ) {
            WorkoutShape(forecast: forecast)
            TickedTitle(title: forecast.workout.name, isDone: entry.isDone)
            " "
            switch status {
            case .missed: "Missed"
            case .partial: "Partly done"
            case .planned, .done: WorkoutFacts(forecast: forecast)
            }
        }
    }
}

private struct CalendarRoutine: View {
    let routine: Routine

    var body: Markup {
        A(.class("entry"), .href("/strength")) {
            B { "Strength" }
            routine.name.isEmpty ? routine.contentsText : routine.name
        }
    }
}

private struct TickedTitle: View {
    let title: String
    let isDone: Bool

    var body: Markup {
        B { isDone ? "✓ \(title)" : title }
    }
}
