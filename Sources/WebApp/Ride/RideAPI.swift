import HTTPServer
import LiveRide
import Logbook
import Quantities
import Riding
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
        var order = RideOrder(person: visit.person)
        if let id = fields["workout"] {
            (order.workout, order.workoutID) = try (visit.libraryEntry(id).workout, id)
        }
        order.isSimulated = fields["simulate"] == "yes"
        if let id = fields["course"] {
            let isSimulated = order.isSimulated || visit.hub.isAlwaysSimulated
            guard
                let course = try visit.logbook.course(
                    id, game: fields.choice("game") ?? .explore, simulated: isSimulated,
                    onAutopilot: order.workout != nil)
            else { throw Failure.notFound }
            order.course = (id, course)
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
