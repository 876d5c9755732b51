import Exchange
import HTTPServer
import Logbook
import Physiology
import Plots
import Quantities
import TextFormats
import TrainingStore
import Workouts

enum LibraryPage {
    static let routes: [Endpoint] = [
        .get("/workouts", page),
        .get("/workouts/results") { try .html(results($0)) },
    ]

    static func shape(of workout: Workout, for visit: Visit) -> Markup {
        Chart.workout(Timeline(workout), ftp: visit.logbook.ftp, withReadout: false).thumbnail
    }

    /// "45 min · TSS 52".
    static func facts(of workout: Workout, for visit: Visit) -> String {
        let timeline = Timeline(workout)
        let stress = workout.test == nil ? timeline.series(ftp: visit.logbook.ftp).stress(ftp: visit.logbook.ftp) : nil
        return workout.test == .ramp
            ? "About 30 min" : Figure.span(timeline.seconds) + (stress.map { " · TSS \(Figure.whole($0))" } ?? "")
    }

    static func star(_ id: String, isFavourite: Bool) -> Markup {
        Widget.action(
            isFavourite ? "Remove from favourites" : "Add to favourites", posting: "/workouts/\(id)/favourite",
            ["is": isFavourite ? "" : "yes"],
            style: "icon quiet\(isFavourite ? " starred" : "")", icon: .star)
    }

    private static func page(_ visit: Visit) throws -> Response {
        let query = try LibraryQuery(visit.fields)
        let actions: Markup = "\(ImportRoutes.button)\(Widget.link("New", to: "/workouts/new/edit", icon: .plus))"
        let lengths = [("", "Any length")] + LibraryQuery.Length.allCases.map { ($0.rawValue, $0.rawValue) }
        let zones = [("", "Any zone")] + Zone.allCases.map { (String($0.rawValue), $0.name) }
        let zwift: Markup = """
            <div class="banner"><span>Zwift's workouts folder is on this computer.</span>\(Widget.action("Import it", posting: "/workouts/zwift"))</div>
            """
        let offersZwift =
            try ImportRoutes.zwiftFolder != nil && visit.store.workoutCards(for: visit.person.id).count < 10
        return try visit.page(
            "Workouts", in: .workouts, scripts: ["filter"],
            """
            \(Widget.heading("Workouts", actions: actions))\(if: offersZwift, zwift)
            <form class="filters" role="search" data-results="/workouts/results">
            \(Widget.field("Search", name: "q", value: query.text, attributes: "type=\"search\" placeholder=\"Search\""))
            \(Widget.select("Length", name: "length", lengths, selected: query.length?.rawValue))
            \(Widget.select("Zone", name: "zone", zones, selected: query.zone.map { String($0.rawValue) }))
            \(Widget.select("Order", name: "order", LibraryQuery.Order.allCases.map { ($0.rawValue, $0.rawValue) }, selected: query.order.rawValue))
            \(Widget.choices("Show", name: "favourites", [("yes", "Favourites")], selected: query.onlyFavourites ? ["yes"] : [], isMultiple: true))</form>
            <div class="stack" id="results">\(results(visit))</div>
            """)
    }

    private static func results(_ visit: Visit) throws -> Markup {
        let (found, page) = try (
            visit.logbook.library(LibraryQuery(visit.fields)),
            visit.fields.whole("page", "The page", in: 1...100_000) ?? 1
        )
        guard !found.isEmpty else {
            return Widget.empty("No workout fits", "Loosen the search, or make one of your own.")
        }
        // A small library is seen whole.
        let perPage = found.count <= 48 ? 48 : 24
        let tiles = try found.dropFirst((page - 1) * perPage).prefix(perPage).compactMap {
            card, isFavourite, ridden -> Markup? in
            guard let workout = try visit.logbook.libraryEntry(card.id)?.workout else { return nil }
            let kind = workout.test == nil ? card.zone.name : "FTP test"
            return """
                <li class="card tile" data-key="\(card.id)"><a href="/workouts/\(card.id)">\(shape(of: workout, for: visit))<b>\(card.name)</b></a>
                <div><p class="muted grow">\(facts(of: workout, for: visit))<br>\(kind)\(ridden.map { " · ridden \($0.day.shortText)" } ?? "")</p>
                \(star(card.id, isFavourite: isFavourite))\(Widget.action("Ride", posting: "/ride", ["workout": card.id]))</div></li>
                """
        }
        let query = visit.head.query.filter { $0.key != "page" }.map { "\($0.key.urlEncoded)=\($0.value.urlEncoded)&" }
            .sorted().joined()
        return
            "<ul class=\"tiles\">\(tiles)</ul>\(Widget.pager(path: "/workouts?" + query, page: page, hasMore: found.count > page * perPage))"
    }
}
