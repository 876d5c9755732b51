import HTTPServer
import Logbook
import TextFormats
import TrainingStore

/// A form's field "workout": a search over the library, with each workout's shape. It needs the script "picker".
enum WorkoutPicker {
    static let routes: [Endpoint] = [.get("/workouts/choices") { try .html(choices($0)) }]

    private static let mostShown = 40

    static func markup(allowsNone: Bool) -> Markup {
        """
        <fieldset class="field picker" data-choices="/workouts/choices?none=\(allowsNone ? "yes" : "")"><legend>Workout</legend>
        <input type="search" placeholder="Search" aria-label="Search the workouts"><div class="choices tall"></div></fieldset>
        """
    }

    /// The first is chosen.
    private static func choices(_ context: RequestContext) throws -> Markup {
        let query = try LibraryQuery(context.form)
        let found = try context.logbook.library(query)
        var options = try found.prefix(mostShown).compactMap { try context.logbook.libraryEntry($0.card.id) }.map {
            entry -> (id: String, content: Markup) in
            (
                entry.id,
                """
                <b>\(entry.workout.name)</b><small>\(LibraryPage.facts(of: entry.workout, for: context))</small>\
                \(LibraryPage.shape(of: entry.workout, for: context))
                """
            )
        }
        if context.form["none"] != nil, query.text.isEmpty { options.insert(("", "<b>None: just ride</b>"), at: 0) }
        let items = options.enumerated().map { index, option -> Markup in
            "<label><input type=\"radio\" name=\"workout\" value=\"\(option.id)\"\(if: index == 0, " checked")><span>\(option.content)</span></label>"
        }
        let note =
            found.isEmpty
            ? "No workout fits." : found.count > mostShown ? "Search for the other \(found.count - mostShown)." : ""
        return "\(items)<p class=\"muted\">\(note)</p>"
    }
}
