import Activities
import Planning
import Quantities
import Strength
import TextFormats

struct HistoryRow: View {
    let session: Session
    var thumbnail: Markup?

    var body: Markup {
        switch session.source {
        case .activity(let entry):
            ActivityListItem(header: entry.header, summary: entry.summary, thumbnail: thumbnail)
        case .strength(let workout, _):
            DatedRow(day: session.day, path: session.pagePath, facts: SetWords.summary(of: workout.sets)) {
                B { workout.title }
            }
        }
    }
}

struct ActivityListItem: View {
    let header: ActivityHeader
    let summary: Summary
    var thumbnail: Markup?

    var body: Markup {
        DatedRow(day: header.localStart.day, path: Paths.activity(header.id), facts: facts, thumbnail: thumbnail) {
            B { header.title }
            " "
            ActivityTags(header: header)
        }
    }

    /// A line may break between two figures, but not inside one.
    private var facts: String {
        let noBreakSpace = "\u{A0}"
        return figures.map { $0.replacing(" ", with: noBreakSpace) }.joined(separator: " · ")
    }

    private var figures: [String] {
        let summary = summary.withoutIdlePowerMeter
        var figures = [Figure.clock(Double(summary.recordedSeconds))]
        if header.hasPace, let metres = summary.metres {
            figures.append("\(Figure.grouped(metres)) m")
        }
        if let pace = header.meanPace(of: summary) {
            figures.append("\(Figure.clockToTenths(pace.seconds)) \(header.sport.paceUnit)")
        }
        if let watts = summary.meanPower {
            figures.append("\(Figure.whole(watts)) W")
        }
        if let watts = summary.normalizedPower {
            figures.append("NP \(Figure.whole(watts))")
        }
        if let intensity = summary.intensity {
            figures.append("IF \(Figure.decimal(intensity, places: 2))")
        }
        if let stress = summary.stress {
            figures.append("load \(Figure.whole(stress))")
        }
        if let kilojoules = summary.kilojoules {
            figures.append("\(Figure.whole(kilojoules)) kJ")
        }
        if let kilocalories = summary.kilocalories {
            figures.append("\(Figure.whole(kilocalories)) kcal")
        }
        if summary.meanPower == nil, let heartRate = summary.meanHeartRate {
            figures.append("\(Figure.whole(heartRate)) bpm")
        }
        return figures
    }
}

/// Whatever sets an activity apart from a real ride with measured power.
struct ActivityTags: View {
    let header: ActivityHeader

    var body: Markup {
        if !header.origin.isReal {
            Tag(header.origin == .replay ? "Replay" : "Simulated")
        }
        if header.hasEstimatedPower {
            Tag("Estimated power")
        }
        if header.sport != .cycling {
            Tag(header.sport.name)
        }
    }
}

private struct DatedRow: View {
    let day: Day
    let path: String
    let facts: String
    let thumbnail: Markup?
    let title: Markup

    init(day: Day, path: String, facts: String, thumbnail: Markup? = nil, @ViewBuilder title: () -> Markup) {
        self.day = day
        self.path = path
        self.facts = facts
        self.thumbnail = thumbnail
        self.title = title()
    }

    var body: Markup {
        LI {
            Time(.attribute("datetime", day.iso)) {
                day.weekday.shortName
                B { day.shortText }
            }
            " "
            A(.class("grow"), .href(path)) {
                title
                MutedText(facts)
            }
            if let thumbnail {
                Span(.class("outline")) { thumbnail }
            }
        }
    }
}

extension Session {
    var pageTitle: String {
        switch source {
        case .activity(let entry): entry.header.title
        case .strength(let workout, _): workout.title
        }
    }

    var pagePath: String {
        switch source {
        case .activity(let entry): Paths.activity(entry.id)
        case .strength(let workout, _): StrengthPath.journal(on: workout.day)
        }
    }
}
