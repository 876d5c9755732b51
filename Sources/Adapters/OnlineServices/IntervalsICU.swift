import Foundation
import Quantities
import Seams

/// One athlete's account at intervals.icu.
public struct IntervalsICU: Sendable {
    /// No message holds any of the service's own words, which could echo the key.
    public struct Refusal: Error, CustomStringConvertible {
        public let description: String
        /// How long the service asked us to wait.
        public var retryAfterSeconds: Int?
        /// It concerns this one file, so the others may still go.
        public var isAboutFile = false
    }

    /// A ride on the athlete's calendar.
    public struct Event: Sendable {
        public let id: Int
        public let day: Day
        public let name: String
        public let zwo: [UInt8]
    }

    private struct WrittenEvent: Decodable {
        private enum CodingKeys: String, CodingKey {
            case id, name, type
            case start = "start_date_local"
            case workoutFile = "workout_file_base64"
        }

        let id: Int?
        let name: String?
        let type: String?
        let start: String?
        let workoutFile: String?

        /// Nil for another sport, and for a note with no workout.
        var ride: Event? {
            guard let id, let type, type.hasSuffix("Ride") else { return nil }
            guard let start, let day = Day(iso: start.prefix("2026-12-31".count)) else { return nil }
            guard let workoutFile, let zwo = Data(base64Encoded: workoutFile, options: .ignoreUnknownCharacters) else {
                return nil
            }
            return Event(id: id, day: day, name: name ?? "", zwo: Array(zwo))
        }
    }

    /// One that the athlete has done.
    public struct Activity: Decodable, Sendable {
        private enum CodingKeys: String, CodingKey {
            case id, name, type, source
            case isOnTrainer = "trainer"
            case fileType = "file_type"
        }

        public let id: String
        public let name: String?
        let type: String?
        let source: String?
        let isOnTrainer: Bool?
        /// Nil for one that was entered by hand.
        let fileType: String?

        /// The service may not pass on what it has from Strava.
        public var isOutdoorRideWithFile: Bool {
            guard let type, type.hasSuffix("Ride"), type != "VirtualRide", isOnTrainer != true else { return false }
            return fileType != nil && source != "STRAVA"
        }
    }

    /// The athlete 0 is whoever owns the key.
    private static let athlete = "/athlete/0"
    private static let longestNotes = 1000

    private let service: Service
    private let key: String

    public init(key: String, services: OutsideServices) {
        self.key = key
        service = Service(name: "intervals.icu", address: services.intervalsAddress, client: services.client)
    }

    /// A duplicate counts as done.
    public func upload(fit bytes: [UInt8], name: String, notes: String, id: ActivityID) throws(Refusal) {
        let description = String(notes.prefix(Self.longestNotes))
        var request = try request(
            Self.athlete + "/activities",
            query: ["name": name, "description": description, "external_id": id.rawValue]
        )
        let boundary = UUID().uuidString
        let opening = """
            --\(boundary)\r
            Content-Disposition: form-data; name="file"; filename="ride.fit"\r
            Content-Type: application/octet-stream\r
            \r

            """
        let closing = "\r\n--\(boundary)--\r\n"
        request.headers["Content-Type"] = "multipart/form-data; boundary=\(boundary)"
        request.body = Data(opening.utf8) + Data(bytes) + Data(closing.utf8)
        _ = try send(request)
    }

    public func plannedRides(in days: ClosedRange<Day>) throws(Refusal) -> [Event] {
        let query: KeyValuePairs<String, String?> = [
            "category": "WORKOUT",
            "oldest": days.lowerBound.iso,
            "newest": days.upperBound.iso,
            "ext": "zwo",
        ]
        let body = try send(request(Self.athlete + "/events", query: query))
        guard let events = try? JSONDecoder().decode([WrittenEvent].self, from: body) else {
            throw Refusal(description: "intervals.icu sent a calendar that paincave cannot read.")
        }
        return events.compactMap(\.ride)
    }

    public func activities(since day: Day) throws(Refusal) -> [Activity] {
        let body = try send(request(Self.athlete + "/activities", query: ["oldest": day.iso]))
        guard let activities = try? JSONDecoder().decode([Activity].self, from: body) else {
            throw Refusal(description: "intervals.icu sent a list of rides that paincave cannot read.")
        }
        return activities
    }

    /// The device's own, or else one that the service makes. It usually comes gzipped.
    public func fitFile(of activity: Activity) throws(Refusal) -> [UInt8] {
        let kind = activity.fileType == "fit" ? "file" : "fit-file"
        return try Array(send(request("/activity/\(Service.percentEncoded(activity.id))/\(kind)", query: [:])))
    }

    private func request(_ path: String, query: KeyValuePairs<String, String?>) throws(Refusal) -> OutgoingRequest {
        do {
            var request = try service.request(path, query: query)
            request.headers["Authorization"] = "Basic " + Data("API_KEY:\(key)".utf8).base64EncodedString()
            return request
        } catch {
            throw Refusal(description: error.description)
        }
    }

    private func send(_ request: OutgoingRequest) throws(Refusal) -> Data {
        let reply: ServiceReply
        do {
            reply = try service.send(request)
        } catch {
            throw Refusal(description: error.description)
        }
        guard reply.status == 200 || reply.status == 201 else { throw Self.refusal(in: reply) }
        return reply.body
    }

    private static func refusal(in reply: ServiceReply) -> Refusal {
        switch reply.status {
        case 401, 403:
            Refusal(description: "intervals.icu does not accept the API key. Enter it again.")
        case 408:
            Refusal(description: "The connection to intervals.icu was too slow.")
        case 429:
            Refusal(
                description: "intervals.icu asked paincave to slow down.",
                retryAfterSeconds: reply.retryAfterSeconds?.clamped(to: 1...86_400)
            )
        case 400..<500:
            Refusal(description: "intervals.icu refused it (status \(reply.status)).", isAboutFile: true)
        default:
            Refusal(description: "intervals.icu has a fault of its own (status \(reply.status)).")
        }
    }
}
