import HTTPServer
import LiveRide
import Logbook
import Quantities
import Riding
import Routes
import Workouts

enum RideAPI {
    static let routes: [Endpoint] = [
        .get("/api/ride", snapshot),
        .get("/api/ride/events") { context in
            guard let stream = context.app.feed.open(for: context.form["browser"], startingWith: context.hub.snapshot)
            else {
                throw Failure(status: 429, message: "This browser has enough streams open. Poll /api/ride.")
            }
            context.app.accessControl.watch(stream, of: context.screen)
            return .events(stream)
        },
        .post("/api/ride/start") { context in
            try open(context)
            return snapshot(context)
        },
        .post("/api/ride/discard") { context in
            context.hub.discardRide()
            return snapshot(context)
        },
        .post("/api/ride/:command") { context in
            let command = try command(named: context["command"], context.form)
            do { try context.hub.send(command) } catch { throw Failure(status: 409, message: "\(error)") }
            return snapshot(context)
        },
    ]

    static func open(_ context: RequestContext) throws {
        let fields = context.form
        var order = RideOrder(person: context.person, workoutID: fields["workout"])
        order.workout = try order.workoutID.map { try context.libraryEntry($0).workout }
        order.isSimulated = fields["simulate"] == "yes"
        try open(order, on: fields["course"], game: fields.choice("game") ?? .explore, context)
    }

    /// The ride that is waiting for a bike, or else a first one.
    static func openSimulated(_ context: RequestContext) throws {
        let (first, plan, ticket) = try (
            context.libraryEntry(TodayPage.firstWorkout), context.hub.ride?.plan, context.hub.snapshot.ticket
        )
        var order =
            plan.map { RideOrder(person: context.person, workout: $0.workout, workoutID: ticket?.workoutID) }
            ?? RideOrder(person: context.person, workout: first.workout, workoutID: first.id)
        order.isSimulated = true
        let game: CityCourse.Game = if case .city(let city) = plan?.course { city.game } else { .explore }
        try open(order, on: ticket?.courseID, game: game, context)
    }

    private static func open(_ order: RideOrder, on courseID: String?, game: CityCourse.Game, _ context: RequestContext)
        throws
    {
        var order = order
        order.utcOffset = context.now.utcOffset
        if let courseID {
            guard
                let course = try context.logbook.course(
                    courseID, game: game, simulated: order.isSimulated || context.hub.isAlwaysSimulated,
                    onAutopilot: order.workout != nil)
            else { throw Failure.notFound }
            order.course = (courseID, course)
        }
        try context.hub.open(order)
    }

    private static func snapshot(_ context: RequestContext) -> Response {
        .json(context.hub.snapshot.json(on: context.app.sceneryCache))
    }

    private static func command(named name: String, _ fields: Fields) throws -> RideCommand {
        switch name {
        case "pause": .pause
        case "resume": .resume
        case "skip": .skip
        case "back": .back
        case "undo": .undo
        case "finish": .finish
        case "extend": try .extend(step: fields.whole("step", "The step", in: 0...WorkoutLimits.steps))
        case "scale": try .scale(byPercent: fields.whole("by", "The change", in: -100...100) ?? 0)
        case "adjust": try .adjust(by: fields.whole("by", "The change", in: -100...100) ?? 0)
        case "mode": try .mode(fields.choice("to") ?? .erg)
        case "turn":
            try .steer(
                fields.whole("leg", "The street", in: 0...100_000_000).map { .exit($0) }
                    ?? (fields["to"] == "left" ? .left : .right))
        case "autopilot": .steer(.autopilot(fields["on"] == "yes"))
        default: throw Failure.notFound
        }
    }
}
