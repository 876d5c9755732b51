import Activities
import Planning
import Plots
import Quantities
import Routes
import TextFormats

struct ActivityPage: View {
    let header: ActivityHeader
    let isOutdoors: Bool
    /// Nil for a ride that was no FTP test.
    let testOutcome: FTPTestBanner.Outcome?
    let ergBestsBeaten: [(piece: ErgPiece, result: Double)]
    let verdict: VerdictCard
    /// Nil for a ride on no course.
    let course: CourseReviewCard?
    let analysis: RideAnalysis
    let heights: [ProfileChart.Height]
    let track: [Point]
    let units: UnitSystem
    let sources: ActivitySourcesCard
    let files: ActivityFilesCard

    var body: Markup {
        PageHeading(header.title, subtitle: subtitle, back: "/history") {
            ActivityTags(header: header)
            if sources.sources.count > 1 {
                A(.class("tag"), .href("#sources")) { "Merged" }
            }
            if isOutdoors {
                PostButton("Ride it indoors", to: path + "/route")
            }
            DownloadButton("Download FIT", from: path + "/export/fit")
        }
        if let testOutcome {
            FTPTestBanner(outcome: testOutcome, sport: header.sport, before: header.riddenWith?.watts)
        }
        verdict
        if !ergBestsBeaten.isEmpty {
            Actions {
                for (piece, result) in ergBestsBeaten {
                    Tag("New best for \(piece.name): \(piece.text(of: result))", tone: .good)
                }
            }
        }
        course
        if course != nil {
            heightCard
        }
        Div(.class("stack"), .id("analysis")) { analysis }
        if course == nil {
            heightCard
        }
        if let map = FlatMap.route(through: track, units: units) {
            Card(title: "Map") { map }
        }
        sources
        Div(.class("columns even")) {
            ActivityNotesCard(header: header)
            files
        }
    }

    /// It leads a ride on a course, and follows the figures of any other.
    @ViewBuilder private var heightCard: Markup {
        if let chart = ProfileChart.make(heights, units: units) {
            Card(title: "Height") {
                chart.markup
                GradeLegend()
            }
        }
    }

    private var path: String { Paths.activity(header.id) }

    private var subtitle: String {
        let start = "\(header.localStart.day.text), \(header.localStart.clockText)"
        guard let ftp = header.ftp else { return start }
        return "\(start) · FTP \(ftp)" + (header.ftpSource == .file ? ", from the file" : "")
    }
}

/// The ride still counts, so it must still be possible to delete it.
struct DamagedActivityPage: View {
    let header: ActivityHeader
    let sources: ActivitySourcesCard
    let files: ActivityFilesCard

    var body: Markup {
        PageHeading(header.title, subtitle: header.localStart.day.text, back: "/history")
        Div(.class("banner alarm")) {
            "This ride's samples are damaged. Its totals still count. Restore a backup to mend it."
        }
        sources
        Div(.class("columns even")) {
            ActivityNotesCard(header: header)
            files
        }
    }
}

struct FTPTestBanner: View {
    enum Outcome {
        case noFTP(reason: String)
        /// With no day, the rider is not offered to use it.
        case ftp(Watts, offeredFrom: Day?, doubt: FTPTestDoubt?)
    }

    let outcome: Outcome
    let sport: Sport
    /// The FTP that the test was ridden with.
    let before: Watts?

    var body: Markup {
        Div(.class("banner")) {
            switch outcome {
            case .noFTP(let reason):
                Span {
                    B { "This test gives no FTP." }
                    " \(reason)"
                }
            case .ftp(let ftp, let day, let doubt):
                Span {
                    B { "This test gives an FTP of \(ftp)." }
                    if let doubt {
                        " \(doubt.caution)"
                    } else if let before {
                        " \(comparison(of: ftp, with: before))"
                    }
                }
                if let day {
                    let watts = String(ftp.value)
                    PostButton(
                        doubt == nil ? "Use it" : "Use it anyway", to: Paths.ftp(in: sport),
                        values: ["ftp": watts, "day": day.iso], style: doubt == nil ? .primary : [])
                }
            }
        }
    }

    private func comparison(of new: Watts, with old: Watts) -> String {
        let change = new.value - old.value
        guard change != 0 else { return "That is the same as before." }
        return "That is \(abs(change)) W \(change > 0 ? "up" : "down") from \(old)."
    }
}

private struct ActivityNotesCard: View {
    let header: ActivityHeader

    var body: Markup {
        Card(title: "Notes") {
            Form(.posts(to: Paths.activity(header.id)), .class("stack"), .flag("data-draft")) {
                TextField(label: "Title", name: "title", value: header.title)
                HiddenField("effort", header.effort.map(String.init) ?? "")
                Label(.class("field")) {
                    Span { "Notes" }
                    TextArea(.name("notes"), .attribute("rows", "3")) { header.notes }
                }
                Actions { SubmitButton("Save") }
            }
        }
    }
}

struct ActivityFilesCard: View {
    let header: ActivityHeader
    let hasCapture: Bool
    let isPassedOverByShortcut: Bool
    let originalNames: [String]
    /// Those to whose history it can be moved.
    let otherPeople: [Choice]

    var body: Markup {
        Card(title: "Files") {
            MutedText("Strava and Garmin Connect take the FIT file on their upload pages.")
            Actions {
                DownloadButton("TCX", from: path + "/export/tcx")
                DownloadButton("CSV", from: path + "/export/csv")
                if hasCapture {
                    DownloadButton("Capture, for a bug report", from: path + "/export/jsonl")
                }
                for (index, name) in originalNames.enumerated() {
                    let label = originalNames.count == 1 ? "Original" : "Original \(index + 1)"
                    DownloadButton(label, from: path + "/original/\(name)")
                }
            }
            Actions {
                for person in otherPeople {
                    PostButton("Move to \(person.text)", to: path + "/move", values: ["person": person.value])
                }
                PostButton("Delete", to: path + "/delete", style: .danger, icon: .bin)
            }
            if isPassedOverByShortcut {
                HealthForm(path: path + "/health")
            }
            DateForm(start: header.localStart, path: path + "/date")
            SportForm(sport: header.sport, path: path + "/sport")
        }
    }

    private var path: String { Paths.activity(header.id) }
}

private struct HealthForm: View {
    let path: String

    var body: Markup {
        Details {
            DetailsSummary { "It is missing from Apple Health" }
            Stack {
                MutedText("The Shortcut passes it over, because it has logged it or because a watch was listening.")
                Actions { PostButton("Let the Shortcut log it", to: path) }
            }
        }
    }
}

private struct SportForm: View {
    let sport: Sport
    let path: String

    var body: Markup {
        Details {
            DetailsSummary { "Correct the sport" }
            Form(.posts(to: path), .class("fields")) {
                SelectField(
                    label: "Sport", name: "sport", choices: Sport.allCases.map(\.choice), selected: sport.rawValue)
                SubmitButton("Change it")
            }
        }
    }
}

private struct DateForm: View {
    let start: LocalTime
    let path: String

    var body: Markup {
        Details {
            DetailsSummary { "Correct the date" }
            Form(.posts(to: path), .class("fields")) {
                DayField(label: "Day", day: start.day)
                TextField(
                    label: "Start", name: "time", value: start.clockText,
                    attributes: [.type("time"), .flag("required")])
                SubmitButton("Correct it")
            }
        }
    }
}
