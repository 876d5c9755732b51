import Planning
import Plots
import Quantities
import TextFormats
import Workouts

struct WorkoutPage: View {
    let entry: LibraryEntry
    let forecast: WorkoutForecast
    /// The rider has given no FTP.
    let isFTPAssumed: Bool
    let isFavourite: Bool
    let pastRides: [ActivityListItem]
    let today: Day

    var body: Markup {
        PageHeading(workout.name, subtitle: byline, back: "/workouts") {
            FavouriteButton(entry: entry, isFavourite: isFavourite)
            RideWorkoutButton(entry: entry, style: .primary, icon: .play)
        }
        Div(.class("card")) {
            P(.class("prose")) { workout.description }
            ForecastFigures(forecast: forecast)
            WorkoutChart.make(forecast.timeline, ftp: forecast.ftp).markup
            MutedText(ftpRemark)
            WorkoutActions(entry: entry)
        }
        Div(.class("columns")) {
            Card(title: "Steps") {
                WorkoutSteps(blocks: workout.blocks, timeline: forecast.timeline, ftp: forecast.ftp)
            }
            Stack {
                TimeInZonesCard(seconds: forecast.secondsInZones)
                WPrimeForecastCard(forecast: forecast)
                if !pastRides.isEmpty {
                    Card(title: "Past rides") {
                        UL(.class("rows")) { pastRides }
                    }
                }
            }
        }
        Sheet(title: "Plan this workout", id: "plan") {
            PlanRideForm(day: today) { HiddenField("workout", entry.id.rawValue) }
        }
        Sheet(title: "Download", id: "download") {
            WorkoutDownloads(entry: entry, ftp: forecast.ftp)
        }
    }

    private var workout: Workout { entry.workout }

    private var byline: String { workout.author.isEmpty ? "" : "By \(workout.author)" }

    /// Says where the watts come from, if it is not plainly the rider's own FTP.
    private var ftpRemark: String {
        if let ftp = workout.authorFTP { return "Written for an FTP of \(ftp), and scaled to yours." }
        if let ftp = workout.ftpOverride { return "Its targets are fixed to an FTP of \(ftp)." }
        if isFTPAssumed { return "Watts assume an FTP of \(forecast.ftp) until you set yours." }
        return ""
    }
}

private struct WorkoutActions: View {
    let entry: LibraryEntry

    var body: Markup {
        Actions {
            Button(.button(), .data("opens", "plan")) {
                Icon.calendar
                "Plan"
            }
            if !entry.isBuiltIn {
                LinkButton("Edit", to: Paths.editor(ofWorkout: entry.id), icon: .pencil)
            }
            LinkButton("Copy", to: Paths.editor(copyingWorkout: entry.id))
            Button(.button(), .data("opens", "download")) {
                Icon.download
                "Download"
            }
            PostButton("Try it simulated", to: "/ride", values: ["workout": entry.id.rawValue, "simulate": "yes"])
            if !entry.isBuiltIn {
                PostButton("Delete", to: Paths.workout(entry.id) + "/delete", style: [.quiet, .danger])
            }
        }
    }
}

private struct WPrimeForecastCard: View {
    let forecast: WorkoutForecast

    var body: Markup {
        let joules = WPrimeChart.wholeJoules(forecast.wPrimeBalance ?? [])
        if let chart = WPrimeChart.make(joules, rows: joules.indices) {
            Card(title: "Forecast of your reserve (W′)") { chart.markup }
        }
    }
}

/// Each format, with what it would lose of the workout.
private struct WorkoutDownloads: View {
    let entry: LibraryEntry
    let ftp: Watts

    var body: Markup {
        UL(.class("rows")) {
            for format in WorkoutFormat.all {
                let path = Paths.workout(entry.id) + "/export/\(format.ending)"
                LI {
                    P(.class("muted grow")) { losses(in: format) }
                    A(.button(), .href(path), .flag("download")) { ".\(format.ending)" }
                }
            }
        }
    }

    private func losses(in format: WorkoutFormat) -> String {
        let losses = format.file(of: entry.workout, ftp: ftp).losses
        return losses.isEmpty ? "Holds all of it." : losses.joined(separator: " ")
    }
}
