import Exchange
import HTTPMessages
import LiveRide
import Logbook
import People
import Plots
import Quantities
import Routes
import TextFormats

/// Roads and cities.
enum CourseRoutes {
    static let routes: [Endpoint] = [
        .get("/routes", showCourses),
        .get("/routes/search", searchPlaces),
        .get("/routes/credits") { $0.page("Maps and heights", in: .routes) { CreditsPage() } },
        .get("/routes/:id", showCourse),
        .get("/routes/:id/preview", showPreview),
        .post("/routes/fetch", fetchCity),
        .post("/routes/:id/ground", fetchGround),
        .post("/routes/:id/ground/use", setGroundUsed),
        .post("/routes/:id/share", setShared),
        .deletion(in: "/routes") { logbook, isDeleted, id in
            try logbook.places.setDeleted(isDeleted, id)
        },
    ]

    private static func showCourses(_ context: RequestContext) throws -> Response {
        let cards = try context.logbook.places.cards()
        return context.page("Routes", in: .routes) {
            CoursesPage(cards: cards, units: context.units)
        }
    }

    private static func searchPlaces(_ context: RequestContext) -> Response {
        // A link from another site must not make the hub call out.
        let isFromAnotherSite = context.request.head.headers["sec-fetch-site"] == "cross-site"
        let text = isFromAnotherSite ? nil : context.form["q"]
        let found = Result { try text.map(context.app.cityFinder.search) ?? [] }
        return context.page("Add a city", in: .routes) {
            PlaceSearchPage(text: text ?? "", found: found)
        }
    }

    private static func showCourse(_ context: RequestContext) throws -> Response {
        let isSimulated = isSimulated(context)
        let hillyCopy = try context.logbook.places.hillyCopy(of: context.id())
        if let hillyCopy, try !context.logbook.places.has(context.id()) {
            return .seeOther(Paths.course(hillyCopy))
        }
        let course = try context.logbook.places.detail(context.id(), simulated: isSimulated)
        let page = CoursePage(
            card: course.card,
            details: details(of: course),
            ride: RideCourseCard(
                card: course.card,
                usualWattsPerKilogram: context.person.steadyWattsPerKilogram,
                rivals: context.ridingCompany
            ),
            ground: groundCard(of: course, hillyCopy: hillyCopy, host: context.app.groundFinder?.host),
            livesAlone: context.otherPeople.isEmpty,
            hasSimulatedResults: course.hasSimulatedResults,
            showsSimulatedResults: isSimulated,
            units: context.units
        )
        return context.page(course.card.name, in: .routes, scripts: ["picker"]) { page }
    }

    private static func showPreview(_ context: RequestContext) throws -> Response {
        switch try context.logbook.places.shape(of: context.id(), simulated: isSimulated(context)) {
        case .route(let route):
            .html(ProfileChart.make(route, units: context.units).thumbnail)
        case .city(let city, let litStreets):
            .html(FlatMap.city(city.streets, riddenStreets: litStreets, units: context.units))
        }
    }

    private static func fetchCity(_ context: RequestContext) throws -> Response {
        let form = context.form
        let latitude = try form.number("lat", "Latitude", in: -85...85)
        let longitude = try form.number("lon", "Longitude", in: -180...180)
        guard let centre = Coordinate(latitude: latitude, longitude: longitude) else { throw Failure.notFound }
        let place = try FoundPlace(name: form.required("name"), centre: centre)
        let cityID = try context.app.cityFinder.fetch(place, into: context.logbook)
        return context.redirect(to: Paths.course(cityID))
    }

    /// The button that posts here says who will be asked.
    private static func fetchGround(_ context: RequestContext) throws -> Response {
        guard let finder = context.app.groundFinder else { throw Failure.notFound }
        let found = try finder.fetch(under: context.id(), into: context.logbook)
        let gaps =
            " The server lacked \(found.missingCount) of \(found.tileCount) tiles, so some land is coarse or missing."
        let notice = "It has its real hills now." + (found.missingCount > 0 ? gaps : "")
        return context.redirect(to: Paths.course(found.id), saying: Notice(notice))
    }

    private static func setGroundUsed(_ context: RequestContext) throws -> Response {
        try context.logbook.places.setGroundUsed(context.form.isYes("is"), under: context.id())
        return context.redirect(to: Paths.course(context.id()))
    }

    private static func groundCard(of course: Places.Detail, hillyCopy: CourseID?, host: String?) -> GroundCard {
        func card(of place: some Locatable, isFlatRoute: Bool) -> GroundCard {
            GroundCard(
                card: course.card, status: course.ground, squares: place.degreeSquares, isFlatRoute: isFlatRoute,
                hillyCopy: hillyCopy,
                host: host)
        }
        switch course.shape {
        case .route(let route): return card(of: route, isFlatRoute: route.lacksHeights)
        case .city(let city, _): return card(of: city, isFlatRoute: false)
        }
    }

    private static func setShared(_ context: RequestContext) throws -> Response {
        let isShared = context.form.isYes("is")
        try context.logbook.places.setShared(isShared, context.id())
        return context.redirect(to: context.referrer, saying: Notice(isShared: isShared))
    }

    private static func details(of course: Places.Detail) -> CoursePage.Details {
        switch course.shape {
        case .route(let route):
            return .road(RoadDetails(route: route, bestTimes: course.results.bestTimes, climbs: course.climbs))
        case .city(let city, let litStreets):
            let details = CityDetails(
                streets: city.streets,
                litStreets: litStreets,
                isRealPlace: !course.card.isBuiltIn,
                highScores: course.results.highScores
            )
            return .city(details)
        }
    }

    private static func isSimulated(_ context: RequestContext) -> Bool {
        context.hub.isAlwaysSimulated || context.form.isYes("simulate")
    }
}

extension RequestContext {
    /// Those who could ride at the same time as the screen's person.
    var ridingCompany: [Choice] {
        guard hub.hasRoomForTwo else { return [] }
        return otherPeople.filter(\.rides).map { Choice($0.id.description, $0.name) }
    }

    /// The route or city that the screen's person rode last.
    func lastPlace() throws -> CourseCard? {
        try logbook.places.lastRidden(simulated: hub.isAlwaysSimulated)
    }
}
