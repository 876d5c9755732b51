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
        .get("/api/ride/events") { visit in
            guard let stream = visit.app.feed.open(for: visit.fields["browser"], startingWith: visit.hub.snapshot)
            else {
                throw Failure(status: 429, message: "This browser has enough streams open. Poll /api/ride.")
            }
            visit.app.gate.watch(stream, of: visit.screen)
            return .events(stream)
        },
        .post("/api/ride/start") { visit in
            try open(visit)
            return snapshot(visit)
        },
        .post("/api/ride/discard") { visit in
            visit.hub.discardRide()
            return snapshot(visit)
        },
        .post("/api/ride/:command") { visit in
            let command = try command(named: visit["command"], visit.fields)
            do { try visit.hub.send(command) } catch { throw Failure(status: 409, message: "\(error)") }
            return snapshot(visit)
        },
    ]

    static func open(_ visit: Visit) throws {
        let fields = visit.fields
        var order = RideOrder(person: visit.person, workoutID: fields["workout"])
        order.workout = try order.workoutID.map { try visit.libraryEntry($0).workout }
        order.isSimulated = fields["simulate"] == "yes"
        try open(order, on: fields["course"], game: fields.choice("game") ?? .explore, visit)
    }

    /// The ride that is waiting for a bike, or else a first one.
    static func openSimulated(_ visit: Visit) throws {
        let (first, plan, ticket) = try (
            visit.libraryEntry(TodayPage.firstWorkout), visit.hub.ride?.plan, visit.hub.snapshot.ticket
        )
        var order =
            plan.map { RideOrder(person: visit.person, workout: $0.workout, workoutID: ticket?.workoutID) }
            ?? RideOrder(person: visit.person, workout: first.workout, workoutID: first.id)
        order.isSimulated = true
        let game: CityCourse.Game = if case .city(let city) = plan?.course { city.game } else { .explore }
        try open(order, on: ticket?.courseID, game: game, visit)
    }

    private static func open(_ order: RideOrder, on courseID: String?, game: CityCourse.Game, _ visit: Visit) throws {
        var order = order
        order.utcOffset = visit.now.utcOffset
        if let courseID {
            guard
                let course = try visit.logbook.course(
                    courseID, game: game, simulated: order.isSimulated || visit.hub.isAlwaysSimulated,
                    onAutopilot: order.workout != nil)
            else { throw Failure.notFound }
            order.course = (courseID, course)
        }
        try visit.hub.open(order)
    }

    private static func snapshot(_ visit: Visit) -> Response { .json(visit.hub.snapshot.json(on: visit.app.stage)) }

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
