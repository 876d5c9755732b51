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

    static func shape(of workout: Workout, for context: RequestContext) -> Markup {
        Chart.workout(Timeline(workout), ftp: context.logbook.ftp, withReadout: false).thumbnail
    }

    /// "45 min · TSS 52".
    static func facts(of workout: Workout, for context: RequestContext) -> String {
        let timeline = Timeline(workout)
        let stress =
            workout.test == nil ? timeline.series(ftp: context.logbook.ftp).stress(ftp: context.logbook.ftp) : nil
        return workout.test == .ramp
            ? "About 30 min" : Figure.span(timeline.seconds) + (stress.map { " · TSS \(Figure.whole($0))" } ?? "")
    }

    static func star(_ id: String, isFavourite: Bool) -> Markup {
        Widget.action(
            isFavourite ? "Remove from favourites" : "Add to favourites", posting: "/workouts/\(id)/favourite",
            ["is": isFavourite ? "" : "yes"],
            style: "icon quiet\(isFavourite ? " starred" : "")", icon: .star)
    }

    private static func page(_ context: RequestContext) throws -> Response {
        let query = try LibraryQuery(context.form)
        let actions: Markup = "\(ImportRoutes.button)\(Widget.link("New", to: "/workouts/new/edit", icon: .plus))"
        let lengths = [("", "Any length")] + LibraryQuery.Length.allCases.map { ($0.rawValue, $0.rawValue) }
        let zones = [("", "Any zone")] + Zone.allCases.map { (String($0.rawValue), $0.name) }
        let zwift: Markup = """
            <div class="banner"><span>Zwift's workouts folder is on this computer.</span>\(Widget.action("Import it", posting: "/workouts/zwift"))</div>
            """
        let offersZwift =
            try ImportRoutes.zwiftFolder != nil && context.store.workoutCards(for: context.person.id).count < 10
        return try context.page(
            "Workouts", in: .workouts, scripts: ["filter"],
            """
            \(Widget.heading("Workouts", actions: actions))\(if: offersZwift, zwift)
            <form class="filters" role="search" data-results="/workouts/results">
            \(Widget.field("Search", name: "q", value: query.text, attributes: "type=\"search\" placeholder=\"Search\""))
            \(Widget.select("Length", name: "length", lengths, selected: query.length?.rawValue))
            \(Widget.select("Zone", name: "zone", zones, selected: query.zone.map { String($0.rawValue) }))
            \(Widget.select("Order", name: "order", LibraryQuery.Order.allCases.map { ($0.rawValue, $0.rawValue) }, selected: query.order.rawValue))
            \(Widget.choices("Show", name: "favourites", [("yes", "Favourites")], selected: query.onlyFavourites ? ["yes"] : [], isMultiple: true))</form>
            <div class="stack" id="results">\(results(context))</div>
            """)
    }

    private static func results(_ context: RequestContext) throws -> Markup {
        let (found, page) = try (
            context.logbook.library(LibraryQuery(context.form)),
            context.form.whole("page", "The page", in: 1...100_000) ?? 1
        )
        guard !found.isEmpty else {
            return Widget.empty("No workout fits", "Loosen the search, or make one of your own.")
        }
        // A small library is seen whole.
        let perPage = found.count <= 48 ? 48 : 24
        let tiles = try found.dropFirst((page - 1) * perPage).prefix(perPage).compactMap {
            card, isFavourite, ridden -> Markup? in
            guard let workout = try context.logbook.libraryEntry(card.id)?.workout else { return nil }
            let kind = workout.test == nil ? card.zone.name : "FTP test"
            return """
                <li class="card tile" data-key="\(card.id)"><a href="/workouts/\(card.id)">\(shape(of: workout, for: context))<b>\(card.name)</b></a>
                <div><p class="muted grow">\(facts(of: workout, for: context))<br>\(kind)\(ridden.map { " · ridden \($0.day.shortText)" } ?? "")</p>
                \(star(card.id, isFavourite: isFavourite))\(Widget.action("Ride", posting: "/ride", ["workout": card.id]))</div></li>
                """
        }
        let query = context.head.query.filter { $0.key != "page" }.map {
            "\($0.key.urlEncoded)=\($0.value.urlEncoded)&"
        }
        .sorted().joined()
        return
            "<ul class=\"tiles\">\(tiles)</ul>\(Widget.pager(path: "/workouts?" + query, page: page, hasMore: found.count > page * perPage))"
    }
}
