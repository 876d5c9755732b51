import Logbook
import Plots
import Quantities
import Strength
import TextFormats

/// Past workouts, the newest first.
struct JournalPage: View {
    let overview: StrengthJournal.Overview
    let search: String?
    let today: Day
    let weekStart: Weekday
    let words: SetWords

    var body: Markup {
        JournalHeading(current: .workouts)
        if search == nil, overview.page.number == 1 {
            Div(.class("card")) {
                JournalStats(setCounts: overview.setCounts, today: today, weekStart: weekStart)
                TrainingYear(setCounts: overview.setCounts, today: today, weekStart: weekStart)
            }
        }
        Form(.class("actions"), .role("search"), .action(StrengthPath.journal)) {
            Input(
                .class("journal-search"),
                .type("search"),
                .name("q"),
                .value(search ?? ""),
                .attribute("placeholder", "Search exercises and notes"),
                .ariaLabel("Search the journal")
            )
            LinkButton("Add a past workout", to: StrengthPath.pastWorkout, icon: .plus)
        }
        if overview.page.sessions.isEmpty {
            emptyState
        }
        Div(.class("tiles")) {
            for session in overview.page.sessions {
                WorkoutCard(session: session, routineName: overview.routineNames[session.day], words: words)
            }
        }
        Pager(path: pagesPath, page: overview.page.number, hasMore: overview.page.hasMore)
    }

    private var pagesPath: String {
        guard let search else { return "\(StrengthPath.journal)?" }
        return "\(StrengthPath.journal)?q=\(search.urlEncoded)&"
    }

    private var emptyState: EmptyState {
        guard search == nil else { return EmptyState("Nothing found", advice: "Try a part of an exercise's name.") }
        return EmptyState("Nothing yet", advice: "Start a workout, or import a CSV file from Strong, Hevy or FitNotes.")
    }
}

private struct JournalStats: View {
    let setCounts: [Day: Int]
    let today: Day
    let weekStart: Weekday

    var body: Markup {
        let streaks = Streaks(trainingDays: setCounts.keys, today: today, weekStart: weekStart)
        Stats {
            streak("Streak", weeks: streaks.current)
            streak("Longest", weeks: streaks.longest)
            Stat("Days", Figure.grouped(Double(setCounts.count)))
            Stat("Sets", Figure.grouped(Double(setCounts.values.reduce(0, +))))
        }
    }

    private func streak(_ label: String, weeks: Int) -> Stat {
        Stat(label, String(weeks), unit: weeks == 1 ? "week" : "weeks")
    }
}

/// The last year's days, darker for more sets.
private struct TrainingYear: View {
    private static let daysShown = 53 * 7
    private static let setsPerShade = 5
    private static let darkestShade = 3

    let setCounts: [Day: Int]
    let today: Day
    let weekStart: Weekday

    var body: Markup {
        YearGrid.markup(endingOn: today, weekStart: weekStart, marks: marks)
    }

    private var marks: [Day: YearGrid.Mark] {
        let shown = setCounts.filter { $0.key.distance(to: today) < Self.daysShown }
        let marks = shown.map { day, count in
            let shade = min(Self.darkestShade, 1 + count / Self.setsPerShade)
            let text = Figure.count(count, "set")
            return (day, YearGrid.Mark(shade: shade, text: text, link: StrengthPath.journal(on: day)))
        }
        return Dictionary(uniqueKeysWithValues: marks)
    }
}

private struct WorkoutCard: View {
    let session: StrengthSession
    let routineName: String?
    let words: SetWords

    var body: Markup {
        A(.class("card past-workout"), .href(StrengthPath.journal(on: session.day))) {
            H2 {
                session.day.text
                " "
                Small(.class("muted")) { session.name ?? routineName ?? "" }
            }
            for group in ExerciseSets.grouping(session.sets) {
                Div {
                    B { exerciseWords.name(group.exercise) }
                    MutedText(words.list(group.sets))
                }
            }
        }
    }
}
