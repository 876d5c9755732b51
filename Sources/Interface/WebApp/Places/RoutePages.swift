import Exchange
import HTTPServer
import LiveRide
import Logbook
import Plots
import Quantities
import Routes
import TextFormats
import TrainingStore

enum RoutePages {
    static let routes: [Endpoint] = [
        .get("/routes", list),
        .get("/routes/search", search),
        .get("/routes/:id") { context in
            guard let card = try context.logbook.courses().first(where: { $0.id == context["id"] }) else {
                throw Failure.notFound
            }
            return try page(card, context)
        },
        .get("/routes/:id/preview") { try .html(preview(of: $0["id"], $0)) },
        .post("/routes/fetch") { context in
            let fields = context.form
            guard
                let centre = try Coordinate(
                    latitude: fields.number("lat", "Latitude", in: -85...85),
                    longitude: fields.number("lon", "Longitude", in: -180...180))
            else { throw Failure.notFound }
            return try context.redirect(
                to: "/routes/" + context.logbook.fetchCity(FoundPlace(name: fields.required("name"), centre: centre)))
        },
        .deletion(in: "/routes") { $0.setCourse },
    ]

    static let credit: Markup =
        "<a href=\"https://www.openstreetmap.org/copyright\" rel=\"noreferrer\">© OpenStreetMap contributors</a>"

    private static func facts(of card: CourseCard, _ units: UnitSystem) -> String {
        let length = "\(Figure.decimal(units.distance(metres: card.metres), places: 1)) \(units.distanceUnit)"
        return card.kind == .city
            ? "\(length) of streets"
            : "\(length) · \(Figure.whole(units.height(metres: card.ascent))) \(units.heightUnit) of climbing"
    }

    private static func preview(of id: String, _ context: RequestContext) throws -> Markup {
        if let route = try context.logbook.route(id) { return Chart.profile(route, units: context.units).thumbnail }
        guard let city = try context.logbook.city(id) else { throw Failure.notFound }
        return try FlatMap.of(city.streets, lit: lit(in: id, context), units: context.units)
    }

    private static func isSimulated(_ context: RequestContext) -> Bool {
        context.hub.isAlwaysSimulated || context.form["simulate"] == "yes"
    }

    private static func lit(in id: String, _ context: RequestContext) throws -> Set<Int> {
        try context.store.litStreets(in: id, for: context.person.id, simulated: isSimulated(context))
    }

    private static func list(_ context: RequestContext) throws -> Response {
        let cards = try context.logbook.courses()
        func tiles(_ kind: CourseCard.Kind) -> [Markup] {
            cards.filter { $0.kind == kind }.map { card in
                """
                <li class="card tile"><a href="/routes/\(card.id)"><span class="preview \(kind.rawValue)" data-lazy="/routes/\(card.id)/preview"></span><b>\(card.name)</b></a>
                <div><p class="muted grow">\(facts(of: card, context.units))</p>\(Widget.action("Ride", posting: "/ride", ["course": card.id]))</div></li>
                """
            }
        }
        return context.page(
            "Routes", in: .routes,
            """
            \(Widget.heading("Routes", "Drop in a GPX file for a climb, or an OpenStreetMap extract for a city.", actions: ImportRoutes.button))
            <h2>Roads and climbs</h2><ul class="tiles">\(tiles(.route))</ul><h2>Cities</h2>
            <ul class="tiles">\(tiles(.city))<li class="card"><b>Add any city</b>\(searchForm(""))</li></ul><p class="muted"><small>Maps of real cities \(credit).</small></p>
            """)
    }

    private static func searchForm(_ text: String) -> Markup {
        """
        <form action="/routes/search" class="stack">
        \(Widget.field("Place", name: "q", value: text, hint: "The name goes to OpenStreetMap's servers. After that the city is yours offline.", attributes: "required"))
        <div class="actions"><button class="button">Find it</button></div></form>
        """
    }

    private static func search(_ context: RequestContext) throws -> Response {
        // A link from another site must not make the hub call out.
        let text = context.head.headers["sec-fetch-site"] == "cross-site" ? nil : context.form["q"]
        let found = Result { try text.map(FoundPlace.search) ?? [] }
        let rows = ((try? found.get()) ?? []).map { place -> Markup in
            let values: KeyValuePairs = [
                "name": place.name, "lat": Figure.decimal(place.centre.latitude, places: 6),
                "lon": Figure.decimal(place.centre.longitude, places: 6),
            ]
            return
                "<li><span class=\"grow\">\(place.name)</span>\(Widget.action("Fetch", posting: "/routes/fetch", values, style: "primary"))</li>"
        }
        let note =
            switch found {
            case .failure(let error): "\(error)"
            case .success(let places):
                places.isEmpty
                    ? "Nothing was found by that name."
                    : "You get 3 km by 3 km round the place. That can take a minute."
            }
        return context.page(
            "Add a city", in: .routes,
            """
            \(Widget.heading("Add a city", back: "/routes"))<div class="card">\(searchForm(text ?? ""))<p role="status">\(note)</p><ul class="rows">\(rows)</ul>
            <p class="muted"><small>Search by Nominatim, a donated service: keep to its <a href="https://operations.osmfoundation.org/policies/nominatim/" rel="noreferrer">usage policy</a>. Data \(credit).</small></p></div>
            """)
    }

    private static func page(_ card: CourseCard, _ context: RequestContext) throws -> Response {
        let (results, units) = try (
            context.store.results(on: card.id, for: context.person.id, simulated: isSimulated(context)), context.units
        )
        let (picture, details): (Markup, Markup)
        if let route = try context.logbook.route(card.id) {
            let times = results.filter { $0.finishSeconds != nil }.sorted {
                $0.finishSeconds ?? 0 < $1.finishSeconds ?? 0
            }
            let stats = Widget.stats([
                ("Distance", Figure.decimal(units.distance(metres: route.metres), places: 1), units.distanceUnit),
                ("Climbing", Figure.whole(units.height(metres: route.ascent)), units.heightUnit),
                ("Steepest", Figure.decimal(route.steepestGrade * 100, places: 1), "%"),
                ("Best time", Figure.clock(times.first?.finishSeconds), ""),
            ])
            picture = "\(FlatMap.of(route.points, units: units))"
            details = """
                <div class="card">\(stats)\(Chart.profile(route, units: units).markup)\(Widget.legend(GradeBand.all.map { ($0.style, $0.name) }))</div>
                \(ranking("Best times", times.map { ($0, Figure.clock($0.finishSeconds)) }))
                """
        } else if let city = try context.logbook.city(card.id) {
            let (lit, runs) = try (
                lit(in: card.id, context), results.filter { $0.score ?? 0 > 0 }.sorted { $0.score ?? 0 > $1.score ?? 0 }
            )
            let stats = Widget.stats([
                ("Explored", Figure.decimal(city.streets.metres(of: lit) / city.streets.metres * 100, places: 1), "%"),
                ("Junctions", String(city.streets.junctionCount), ""),
                ("High score", Figure.whole(runs.first?.score), ""),
            ])
            picture =
                "\(stats)\(FlatMap.of(city.streets, lit: lit, units: units))\(if: card.id != Logbook.townID, "<p><small>\(credit)</small></p>")"
            details = ranking(
                "Courier high scores",
                runs.map {
                    (
                        $0,
                        "\(Figure.whole($0.score)) points, \(Figure.count($0.deliveries ?? 0, "delivery", plural: "deliveries"))"
                    )
                })
        } else {
            throw Failure.notFound
        }
        let remove = Widget.action("Delete", posting: "/routes/\(card.id)/delete", style: "quiet danger")
        let hasSimulated = try !context.store.results(on: card.id, for: context.person.id, simulated: true).isEmpty
        let pool =
            isSimulated(context)
            ? Widget.tag("Results of simulated rides")
            : Widget.link("Simulated results", to: "?simulate=yes", style: "quiet")
        let actions: Markup = "\(if: hasSimulated, pool)\(if: !card.id.hasPrefix("built-in"), remove)"
        return context.page(
            card.name, in: .routes, scripts: ["picker"],
            """
            \(Widget.heading(card.name, facts(of: card, units), back: "/routes", actions: actions))
            <div class="columns">\(Widget.card("Ride it", start(card)))<div class="card">\(picture)</div></div>\(details)
            """)
    }

    private static func ranking(_ title: String, _ rows: [(result: CourseResult, text: String)]) -> Markup {
        let items = rows.prefix(10).map { result, text -> Markup in
            "<li><a class=\"grow\" href=\"/history/\(result.activityID)\"><b>\(text)</b></a><span class=\"muted\">\(result.start.day.text)</span></li>"
        }
        return "\(if: !rows.isEmpty, Widget.card(title, "<ol class=\"rows\">\(items)</ol>"))"
    }

    private static func start(_ card: CourseCard) -> Markup {
        let games = [
            ("explore", "Explore", "Pick your turns. Ridden streets stay lit for good."),
            ("courier", "Courier", "Race the clock from place to place, with directions."),
        ]
        let note =
            card.kind == .city
            ? "The autopilot steers until you take over."
            : "ERG holds the power and the road goes by."
        return """
            <form method="post" action="/ride" class="stack">\(Widget.hidden("course", card.id))\(if: card.kind == .city, Widget.options("Game", name: "game", games))
            <details><summary>Ride a workout along it</summary><div class="stack"><p class="muted">\(note)</p>\(WorkoutPicker.markup(allowsNone: true))</div></details>
            <div class="actions"><button class="button primary">\(Icon.play.markup)Ride</button>
            <button class="button" name="simulate" value="yes">Try it simulated</button></div></form>
            """
    }
}
