// Rides the simulated bike for a minute and reads the history page, as an app would: with no socket.
import Foundation
import PaincaveKit

/// The part of the ride's JSON that is needed here.
struct Moment: Decodable {
    let elapsedSeconds: Int
    let watts: Int?

    enum CodingKeys: String, CodingKey {
        case elapsedSeconds = "elapsed_s"
        case watts = "power_w"
    }

    /// Nil for an event that holds no data.
    init?(event: [UInt8]) throws {
        let prefix = Array("data: ".utf8)
        guard event.starts(with: prefix) else { return nil }
        self = try JSONDecoder().decode(Moment.self, from: Data(event.dropFirst(prefix.count)))
    }
}

struct Refusal: Error {
    let text: String
}

extension Paincave {
    @discardableResult
    func ask(_ method: String, _ target: String) async throws -> Response {
        let response = await response(to: Request(method, target))
        guard response.status == 200 else { throw Refusal(text: response.text) }
        return response
    }

    func watchRide(untilSecond last: Int) async throws {
        guard case .stream(let events) = try await ask("GET", "/api/ride/events").body else { return }
        defer { events.close() }
        for await event in events {
            guard let moment = try Moment(event: event), moment.elapsedSeconds >= last else { continue }
            print("Riding at \(moment.watts ?? 0) W")
            return
        }
    }
}

let folder = URL.temporaryDirectory.appending(path: "paincave-example-\(UUID())")
var configuration = Paincave.Configuration(dataFolder: folder)
configuration.simulatesBike = true
configuration.pace = .times(30)

let paincave = try Paincave(configuration)
try paincave.start()

try await paincave.ask("POST", "/api/ride/start?workout=built-in-first-spin")
try await paincave.watchRide(untilSecond: 60)
try await paincave.ask("POST", "/api/ride/finish")

let history = try await paincave.ask("GET", "/history").text
print(history.contains("First Spin") ? "The history page lists First Spin" : "The history page lacks the ride")

paincave.stop()
try FileManager.default.removeItem(at: folder)
