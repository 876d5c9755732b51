import Foundation
import Quantities

public struct IntervalsICU: Sendable {
    /// No message holds any of the service's own words, which could echo the key.
    public struct Refusal: Error, CustomStringConvertible {
        public let description: String
        /// The seconds that the service asked us to wait.
        public var retryAfter: Int?
        /// It concerns this one file, so the others may still go.
        public var isAboutFile = false
    }

    public struct Event: Sendable {
        public let id: String
        public let day: Day
        public let name: String
        public let zwo: [UInt8]
    }

    private struct WrittenEvent: Decodable {
        let id: Int?
        let startDateLocal: String?, name: String?, type: String?, workoutFileBase64: String?
    }

    private let key: String
    private var client: WebClient {
        WebClient(name: "intervals.icu", address: ("PAINCAVE_INTERVALS_URL", "https://intervals.icu/api/v1"))
    }

    public init(key: String) { self.key = key }

    /// A duplicate counts as done.
    public func upload(fit bytes: [UInt8], name: String, notes: String, id: String) throws(Refusal) {
        let boundary = UUID().uuidString
        let opening =
            "--\(boundary)\r\nContent-Disposition: form-data; name=\"file\"; filename=\"ride.fit\"\r\nContent-Type: application/octet-stream\r\n\r\n"
        _ = try send(
            "/athlete/0/activities",
            query: ["name": name, "description": String(notes.prefix(1000)), "external_id": id],
            type: "multipart/form-data; boundary=\(boundary)",
            body: Data(opening.utf8) + bytes + "\r\n--\(boundary)--\r\n".utf8)
    }

    public func plannedRides(in days: ClosedRange<Day>) throws(Refusal) -> [Event] {
        let body = try send(
            "/athlete/0/events",
            query: ["category": "WORKOUT", "oldest": days.lowerBound.iso, "newest": days.upperBound.iso, "ext": "zwo"])
        let decoder = JSONDecoder()
        decoder.keyDecodingStrategy = .convertFromSnakeCase
        guard let events = try? decoder.decode([WrittenEvent].self, from: body) else {
            throw Refusal(description: "intervals.icu sent a calendar that paincave cannot read.")
        }
        return events.compactMap { event in
            guard let id = event.id, event.type?.hasSuffix("Ride") == true,
                let day = event.startDateLocal.flatMap({ Day(iso: $0.prefix(10)) }),
                let file = event.workoutFileBase64.flatMap({
                    Data(base64Encoded: $0, options: .ignoreUnknownCharacters)
                })
            else { return nil }
            return Event(id: String(id), day: day, name: event.name ?? "", zwo: Array(file))
        }
    }

    private func send(_ path: String, query: KeyValuePairs<String, String>, type: String? = nil, body: Data? = nil)
        throws(Refusal) -> Data
    {
        var headers = ["Authorization": "Basic " + Data("API_KEY:\(key)".utf8).base64EncodedString()]
        headers["Content-Type"] = type
        let reply: WebClient.Reply
        do { reply = try client.send(path, query: query, headers: headers, body: body) } catch {
            throw Refusal(description: error.description)
        }
        switch reply.status {
        case 200, 201: return reply.body
        case 401, 403: throw Refusal(description: "intervals.icu does not accept the API key. Enter it again.")
        case 429:
            throw Refusal(
                description: "intervals.icu asked paincave to slow down.",
                retryAfter: reply.retryAfter?.clamped(to: 1...86_400))
        case 408: throw Refusal(description: "The connection to intervals.icu was too slow.")
        case 400..<500:
            throw Refusal(description: "intervals.icu refused it (status \(reply.status)).", isAboutFile: true)
        default: throw Refusal(description: "intervals.icu has a fault of its own (status \(reply.status)).")
        }
    }
}
