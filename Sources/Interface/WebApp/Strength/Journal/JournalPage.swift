import Plots
import Quantities
import Strength
import TextFormats

struct JournalPage: View {
    let journal: Journal
    let today: Day
    let weekStart: Weekday

    var body: Markup {
        PageHeading("Journal", back: StrengthPath.home) {
            LinkButton("Add sets", to: StrengthPath.journal(on: today), icon: .plus)
            ImportButtons()
            LinkButton("CSV", to: StrengthPath.setsCSV, icon: .download)
        }
        Div(.class("card")) {
            JournalStats(journal: journal, streaks: journal.streaks(today: today, weekStart: weekStart))
            TrainingYear(sessions: journal.sessions, today: today, weekStart: weekStart)
        }
        LatestSessionsCard(sessions: journal.sessions)
        Div(.class("columns")) {
            for ladder in Ladder.allCases {
                LadderRecordsCard(ladder: ladder, journal: journal, today: today)
            }
        }
        BadgesCard(journal: journal)
    }
}

private struct JournalStats: View {
    let journal: Journal
    let streaks: Journal.Streaks

    var body: Markup {
        Stats {
            streak("Streak", weeks: streaks.current)
            streak("Longest", weeks: streaks.longest)
            Stat("Workouts", String(journal.sessions.count))
            Stat("Badges", String(journal.badgeCount), unit: "of \(LadderStep.all.count)")
        }
    }

    private func streak(_ label: String, weeks: Int) -> Stat {
        Stat(label, String(weeks), unit: weeks == 1 ? "week" : "weeks")
    }
}

/// The last year's days, darker for more sets.
private struct TrainingYear: View {
    /// Enough for a year of two a day.
    private static let mostSessions = 800
    private static let setsPerShade = 5
    private static let darkestShade = 3

    let sessions: [StrengthSession]
    let today: Day
    let weekStart: Weekday

    var body: Markup {
        YearGrid.markup(endingOn: today, weekStart: weekStart, marks: marks)
    }

    private var marks: [Day: YearGrid.Mark] {
        var setCounts: [Day: Int] = [:]
        for session in sessions.suffix(Self.mostSessions) {
            setCounts[session.day, default: 0] += session.sets.count
        }
        let marks = setCounts.map { day, count in
            let shade = min(Self.darkestShade, 1 + count / Self.setsPerShade)
            return (day, YearGrid.Mark(shade: shade, text: "\(count) sets", link: StrengthPath.journal(on: day)))
        }
        return Dictionary(uniqueKeysWithValues: marks)
    }
}

private struct LatestSessionsCard: View {
    private static let mostShown = 8

    /// Oldest first.
    let sessions: [StrengthSession]

    var body: Markup {
        Card(title: "Latest workouts") {
            if sessions.isEmpty {
                MutedText("Nothing yet. Start a workout, or import a CSV file from Strong, Hevy or FitNotes.")
            } else {
                UL(.class("rows")) {
                    for session in sessions.suffix(Self.mostShown).reversed() {
                        StrengthSessionRow(session: session)
                    }
                }
            }
        }
    }
}

private struct StrengthSessionRow: View {
    let session: StrengthSession

    var body: Markup {
        LI {
            A(.class("grow"), .href(StrengthPath.journal(on: session.day))) {
                B { session.day.text }
                MutedText(SetWords.summary(of: session.sets))
            }
        }
    }
}
