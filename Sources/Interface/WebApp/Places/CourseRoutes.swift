import Exchange
import HTTPServer
import LiveRide
import Logbook
import Plots
import Quantities
import Routes
import TextFormats
import TrainingStore

/// Roads and cities.
enum CourseRoutes {
    static let routes: [Endpoint] = [
        .get("/routes", showCourses),
        .get("/routes/search", searchPlaces),
        .get("/routes/:id", showCourse),
        .get("/routes/:id/preview", showPreview),
        .post("/routes/fetch", fetchCity),
        .deletion(in: "/routes") { $0.setCourse },
    ]

    private static func showCourses(_ context: RequestContext) throws -> Response {
        let cards = try context.logbook.courses()
        return context.page("Routes", in: .routes) {
            CoursesPage(cards: cards, units: context.units)
        }
    }

    private static func searchPlaces(_ context: RequestContext) -> Response {
        // A link from another site must not make the hub call out.
        let isFromAnotherSite = context.head.headers["sec-fetch-site"] == "cross-site"
        let text = isFromAnotherSite ? nil : context.form["q"]
        let found = Result { try text.map(FoundPlace.search) ?? [] }
        return context.page("Add a city", in: .routes) {
            PlaceSearchPage(text: text ?? "", found: found)
        }
    }

    private static func showCourse(_ context: RequestContext) throws -> Response {
        let cards = try context.logbook.courses()
        guard let card = cards.first(where: { $0.id == context["id"] }) else { throw Failure.notFound }
        let simulatedResults = try context.store.results(on: card.id, for: context.person.id, simulated: true)
        let page = try CoursePage(
            card: card,
            details: details(ofCourse: card.id, context),
            isBuiltIn: card.id.hasPrefix("built-in"),
            hasSimulatedResults: !simulatedResults.isEmpty,
            showsSimulatedResults: isSimulated(context),
            units: context.units
        )
        return context.page(card.name, in: .routes, scripts: ["picker"]) { page }
    }

    private static func showPreview(_ context: RequestContext) throws -> Response {
        let id = context["id"]
        if let route = try context.logbook.route(id) {
            return .html(Chart.profile(route, units: context.units).thumbnail)
        }
        guard let city = try context.logbook.city(id) else { throw Failure.notFound }
        return try .html(FlatMap.of(city.streets, lit: litStreets(inCity: id, context), units: context.units))
    }

    private static func fetchCity(_ context: RequestContext) throws -> Response {
        let form = context.form
        let latitude = try form.number("lat", "Latitude", in: -85...85)
        let longitude = try form.number("lon", "Longitude", in: -180...180)
        guard let centre = Coordinate(latitude: latitude, longitude: longitude) else { throw Failure.notFound }
        let place = try FoundPlace(name: form.required("name"), centre: centre)
        let cityID = try context.logbook.fetchCity(place)
        return context.redirect(to: Paths.course(cityID))
    }

    private static func details(ofCourse id: String, _ context: RequestContext) throws -> CoursePage.Details {
        let results = try context.store.results(on: id, for: context.person.id, simulated: isSimulated(context))
        if let route = try context.logbook.route(id) {
            return .road(RoadDetails(route: route, bestTimes: bestTimes(among: results)))
        }
        guard let city = try context.logbook.city(id) else { throw Failure.notFound }
        let details = try CityDetails(
            streets: city.streets,
            litStreets: litStreets(inCity: id, context),
            isRealPlace: id != Logbook.townID,
            highScores: highScores(among: results)
        )
        return .city(details)
    }

    /// Simulated rides keep their results, and their lit streets, apart from real ones.
    private static func isSimulated(_ context: RequestContext) -> Bool {
        context.hub.isAlwaysSimulated || context.form["simulate"] == "yes"
    }

    private static func litStreets(inCity id: String, _ context: RequestContext) throws -> Set<Int> {
        try context.store.litStreets(in: id, for: context.person.id, simulated: isSimulated(context))
    }

    /// The rides that reached the finish, fastest first.
    private static func bestTimes(among results: [CourseResult]) -> [CourseResult] {
        let finished = results.filter { $0.finishSeconds != nil }
        return finished.sorted { ($0.finishSeconds ?? 0) < ($1.finishSeconds ?? 0) }
    }

    /// The rides that scored, highest first.
    private static func highScores(among results: [CourseResult]) -> [CourseResult] {
        let scored = results.filter { ($0.score ?? 0) > 0 }
        return scored.sorted { ($0.score ?? 0) > ($1.score ?? 0) }
    }
}
