import Activities
import Logbook
import Quantities
import Seams
import TextFormats

/// What can still be taken back long after its notice has gone.
struct UndoPage: View {
    static let title = "Imports and deleted rides"

    let imports: [PastImports.Entry]
    let deleted: [ActivityEntry]
    /// The screen's.
    let clock: WallClock

    var body: Markup {
        PageHeading(Self.title, back: "/settings")
        Div(.class("columns even")) {
            Card(title: "Imports") {
                if imports.isEmpty {
                    MutedText("Each import is listed here, so that you can undo all of it at once.")
                }
                UL(.class("rows")) {
                    for entry in imports {
                        ImportRow(entry: entry, time: clock.localTime(at: entry.unixTime))
                    }
                }
            }
            Card(title: "Deleted rides") {
                if deleted.isEmpty {
                    MutedText("A ride that you delete waits here, in case you want it back.")
                }
                UL(.class("rows")) {
                    for entry in deleted {
                        DeletedRow(entry: entry)
                    }
                }
            }
        }
    }
}

private struct ImportRow: View {
    let entry: PastImports.Entry
    let time: LocalTime

    var body: Markup {
        LI {
            Div(.class("grow")) {
                B(.class("breaks")) { entry.name }
                if entry.isUndone {
                    " "
                    Tag("Undone")
                }
                MutedText("\(time.day.text), \(time.clockText) · \(entry.contents)")
            }
            if entry.isUndone {
                PostButton("Put back", to: Paths.redoing(entry.id))
            } else {
                PostButton("Undo", to: Paths.undoing(entry.id))
            }
        }
    }
}

private struct DeletedRow: View {
    let entry: ActivityEntry

    var body: Markup {
        let start = entry.header.localStart
        LI {
            Div(.class("grow")) {
                B { entry.header.title }
                MutedText(
                    "\(start.day.text), \(start.clockText) · \(Figure.clock(Double(entry.summary.recordedSeconds)))")
            }
            PostButton("Bring back", to: Paths.activity(entry.id) + "/delete", values: ["undo": "yes"])
        }
    }
}

extension PastImports.Entry {
    /// What it added. The same on a page and in the terminal.
    public var contents: String {
        let activities = Figure.count(activityCount, "activity", plural: "activities")
        switch (activityCount, otherCount) {
        case (0, 0): return "no activities of its own"
        case (_, 0): return activities
        case (0, _): return Figure.count(otherCount, "record")
        default: return "\(activities) and \(Figure.count(otherCount, "other record"))"
        }
    }
}
