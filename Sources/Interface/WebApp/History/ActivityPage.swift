import Activities
import Plots
import Quantities
import Routes
import TextFormats

struct ActivityPage: View {
    let header: ActivityHeader
    let isOutdoors: Bool
    /// Nil for a ride that was no FTP test.
    let testOutcome: FTPTestBanner.Outcome?
    let analysis: RideAnalysis
    let track: [Point]
    let units: UnitSystem
    let files: ActivityFilesCard

    var body: Markup {
        PageHeading(header.title, subtitle: subtitle, back: "/history") {
            ActivityTags(header: header)
            if isOutdoors {
                PostButton("Ride it indoors", to: path + "/route")
            }
            DownloadButton("Download FIT", from: path + "/export/fit")
        }
        if let testOutcome {
            FTPTestBanner(outcome: testOutcome)
        }
        Div(.class("stack"), .id("analysis")) { analysis }
        if let map = FlatMap.route(through: track, units: units) {
            Card(title: "Map") { map }
        }
        Div(.class("columns even")) {
            ActivityNotesCard(header: header)
            files
        }
    }

    private var path: String { Paths.activity(header.id) }

    private var subtitle: String {
        let start = "\(header.localStart.day.text), \(header.localStart.clockText)"
        guard let ftp = header.ftp else { return start }
        return "\(start) · FTP \(ftp)"
    }
}

/// The ride still counts, so it must still be possible to delete it.
struct DamagedActivityPage: View {
    let header: ActivityHeader
    let files: ActivityFilesCard

    var body: Markup {
        PageHeading(header.title, subtitle: header.localStart.day.text, back: "/history")
        Div(.class("banner alarm")) {
            "This ride's samples are damaged. Its totals still count. Restore a backup to mend it."
        }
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
        case ftp(Watts, offeredFrom: Day?)
    }

    let outcome: Outcome

    var body: Markup {
        Div(.class("banner")) {
            switch outcome {
            case .noFTP(let reason):
                Span {
                    B { "This test gives no FTP." }
                    " \(reason)"
                }
            case .ftp(let ftp, let day):
                Span {
                    B { "This test gives an FTP of \(ftp)." }
                }
                if let day {
                    let watts = String(ftp.value)
                    PostButton("Use it", to: "/trends/ftp", values: ["ftp": watts, "day": day.iso], style: .primary)
                }
            }
        }
    }
}

private struct ActivityNotesCard: View {
    let header: ActivityHeader

    var body: Markup {
        Card(title: "Notes") {
            Form(.posts(to: Paths.activity(header.id)), .class("stack"), .flag("data-draft")) {
                Div(.class("fields")) {
                    TextField(label: "Title", name: "title", value: header.title)
                    EffortField(effort: header.effort)
                }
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
    /// The activity's own.
    let path: String
    let hasCapture: Bool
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
                for name in originalNames {
                    DownloadButton("Original", from: path + "/original/\(name)")
                }
            }
            Actions {
                for person in otherPeople {
                    PostButton("Move to \(person.text)", to: path + "/move", values: ["person": person.value])
                }
                PostButton("Delete", to: path + "/delete", style: .danger, icon: .bin)
            }
        }
    }
}
