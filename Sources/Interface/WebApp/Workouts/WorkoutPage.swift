import People
import Planning
import Plots
import Quantities
import TextFormats
import Workouts

struct WorkoutPage: View {
    let entry: LibraryEntry
    let forecast: WorkoutForecast
    let rider: Person
    /// The rider has given no FTP.
    let isFTPAssumed: Bool
    let isFavourite: Bool
    let pastRides: [ActivityListItem]
    let today: Day
    let sharing: SharingControl
    /// Those who could do it at the same time.
    let company: [Choice]
    let scenery: ScenerySheet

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
            if workout.hasHeartRateTargets {
                MutedText(heartRateRemark)
            }
            if workout.sport == .cycling {
                recipe.map { VariantLinks(recipe: $0) }
            }
            WorkoutActions(entry: entry, sharing: sharing, hasCompany: !company.isEmpty)
        }
        Div(.class("columns")) {
            Card(title: "Steps") {
                WorkoutSteps(blocks: workout.blocks, forecast: forecast, heartRates: rider.kit.heartRates)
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
        if !company.isEmpty {
            TogetherSheet(entry: entry, others: company)
        }
        scenery
        Sheet(title: "Download", id: "download") {
            WorkoutDownloads(entry: entry, ftp: forecast.ftp)
        }
    }

    private var workout: Workout { entry.workout }

    private var recipe: Recipe? { entry.recipe(ftp: forecast.ftp) }

    private var byline: String {
        let sport = workout.sport == .cycling ? nil : workout.sport.name
        let author = workout.author.isEmpty ? nil : "By \(workout.author)"
        return [sport, recipe.typeAndLevel, author].compactMap { $0 }.joined(separator: " · ")
    }

    private var heartRateRemark: String {
        let remark = "The power follows your heart, so the watts and the load here are estimates."
        guard rider.lacksHeartRates else { return remark }
        return "\(remark) Give your threshold or max heart rate in Settings; until then they are guessed."
    }

    /// Says where the watts come from, if it is not plainly the rider's own FTP.
    private var ftpRemark: String {
        if let ftp = workout.authorFTP { return "Written for an FTP of \(ftp), and scaled to yours." }
        if let ftp = workout.ftpOverride { return "Its targets are fixed to an FTP of \(ftp)." }
        if isFTPAssumed, workout.sport.isStroked {
            return "Targets assume \(forecast.ftp) until you set your \(workout.sport.ftpName) in Settings."
        }
        if isFTPAssumed { return "Watts assume an FTP of \(forecast.ftp) until you set yours." }
        return ""
    }
}

private struct WorkoutActions: View {
    let entry: LibraryEntry
    let sharing: SharingControl
    let hasCompany: Bool

    var body: Markup {
        Actions {
            if entry.workout.sport == .cycling {
                Button(.button(), .data("opens", "scenery")) { "Scenery…" }
            }
            if hasCompany {
                Button(.button(), .data("opens", "together")) { "Together…" }
            }
            Button(.button(), .data("opens", "plan")) {
                Icon.calendar
                "Plan"
            }
            if entry.sharing.isOwn {
                LinkButton("Edit", to: Paths.editor(ofWorkout: entry.id), icon: .pencil)
            }
            LinkButton("Copy", to: Paths.editor(copyingWorkout: entry.id))
            Button(.button(), .data("opens", "download")) {
                Icon.download
                "Download"
            }
            PostButton("Try it simulated", to: "/ride", values: ["workout": entry.id.rawValue, "simulate": "yes"])
            sharing
            if entry.sharing.isOwn {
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
