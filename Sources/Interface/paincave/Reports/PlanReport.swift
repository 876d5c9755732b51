import Logbook
import Planning
import Quantities
import TextFormats
import WebApp
import Workouts

/// What `plan` says.
struct PlanReport {
    let season: Coach.Season
    let change: CoachedPlan.Change?
    let today: Day
    let ftps: SportFTPs

    var json: JSON {
        [
            "kind": "plan",
            "event_date": season.goal.eventDay?.iso,
            "rides": season.entries.map(json),
            "warnings": change?.reasons ?? [],
        ]
    }

    var text: String {
        let weeks = season.goal.weeks.enumerated().flatMap { index, week in
            ["Week \(index + 1): \(week.phase.name)"]
                + season.entries.filter { week.days.contains($0.ride.day) }.map(line)
        }
        let news = change.map { ["The plan has changed. " + $0.reasons.joined(separator: " ")] } ?? []
        return ([season.goal.title] + news + weeks).joined(separator: "\n")
    }

    private func json(of entry: CalendarEntry) -> JSON {
        let forecast = WorkoutForecast(of: entry.workout.workout, ftps: ftps)
        return [
            "date": entry.ride.day.iso,
            "name": forecast.workout.name,
            "type": forecast.mainWork.type.rawValue,
            "duration_s": forecast.timeline.seconds,
            "tss": forecast.likelyLoad.rounded(places: 1),
            "status": entry.status(today: today).rawValue,
            "activity_id": entry.activity?.id,
        ]
    }

    private func line(for entry: CalendarEntry) -> String {
        let workout = entry.workout.workout
        let day = entry.ride.day
        let cells = [
            "\(day.weekday.shortName) \(day.iso)", Figure.span(Timeline(workout).seconds), workout.name,
            entry.status(today: today).rawValue,
        ]
        return "  " + cells.joined(separator: "\t")
    }
}
