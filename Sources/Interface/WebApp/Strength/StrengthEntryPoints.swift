import Quantities
import Strength

// The names by which the other folders reach this one.

typealias StrengthHome = StrengthRoutes
typealias WeekEditor = WeekRoutes
typealias RecordingSheet = RecordingRoutes

enum JournalPages {
    static let routes = JournalRoutes.routes

    static func path(of day: Day) -> String { StrengthPath.journal(on: day) }

    static func summary(of sets: [LoggedSet]) -> String { SetWords.summary(of: sets) }
}
