import Foundation
import Quantities
import Seams

/// One person's results at Concept2's Logbook. It only ever reads.
public struct Concept2Logbook: Sendable {
    /// As the API gives it. Times are in tenths of a second, and distances in metres.
    public struct Result: Decodable, Sendable {
        private enum CodingKeys: String, CodingKey {
            case id, date, type, distance, time, comments
            case utcDate = "date_utc"
            case timeZone = "timezone"
            case restTime = "rest_time"
            case restDistance = "rest_distance"
            case strokeRate = "stroke_rate"
            case kilocalories = "calories_total"
            case dragFactor = "drag_factor"
            case heartRate = "heart_rate"
        }

        private struct HeartRate: Decodable {
            let average: Double?
        }

        public let id: Int?
        /// Of its end, by the monitor's clock.
        public let date: String?
        public let utcDate: String?
        public let timeZone: String?
        public let type: String?
        public let distance: Double?
        public let time: Double?
        public let restTime: Double?
        public let restDistance: Double?
        public let strokeRate: Double?
        public let kilocalories: Double?
        public let dragFactor: Double?
        public let meanHeartRate: Double?
        public let comments: String?

        /// A field of another form costs only itself: the service writes an empty object as an empty array.
        public init(from decoder: any Decoder) throws {
            let values = try decoder.container(keyedBy: CodingKeys.self)
            id = try? values.decode(Int.self, forKey: .id)
            date = try? values.decode(String.self, forKey: .date)
            utcDate = try? values.decode(String.self, forKey: .utcDate)
            timeZone = try? values.decode(String.self, forKey: .timeZone)
            type = try? values.decode(String.self, forKey: .type)
            distance = try? values.decode(Double.self, forKey: .distance)
            time = try? values.decode(Double.self, forKey: .time)
            restTime = try? values.decode(Double.self, forKey: .restTime)
            restDistance = try? values.decode(Double.self, forKey: .restDistance)
            strokeRate = try? values.decode(Double.self, forKey: .strokeRate)
            kilocalories = try? values.decode(Double.self, forKey: .kilocalories)
            dragFactor = try? values.decode(Double.self, forKey: .dragFactor)
            meanHeartRate = try? values.decode(HeartRate.self, forKey: .heartRate).average
            comments = try? values.decode(String.self, forKey: .comments)
        }
    }

    private struct Page: Decodable {
        struct Meta: Decodable {
            let pagination: Pagination
        }

        struct Pagination: Decodable {
            private enum CodingKeys: String, CodingKey {
                case pageCount = "total_pages"
            }

            let pageCount: Int
        }

        let data: [Result]
        let meta: Meta
    }

    private static let resultsPerPage = 250
    private static let mostPages = 200

    private let service: Service
    private let token: String

    public init(token: String, services: OutsideServices) {
        self.token = token
        service = Service(name: "Concept2's Logbook", address: services.concept2Address, client: services.client)
    }

    /// With a day, only those that were added or changed since it began, in UTC.
    ///
    /// Pages are asked for by number. The service's own link to the next is plain HTTP, and would give the token away.
    public func results(changedSince day: Day?) throws(Problem) -> [Result] {
        var results: [Result] = []
        for number in 1...Self.mostPages {
            let page = try page(number, changedSince: day)
            results += page.data
            if number >= page.meta.pagination.pageCount || page.data.isEmpty {
                return results
            }
        }
        throw Problem("Concept2's Logbook has over 50,000 results. Import its seasons as files.")
    }

    private func page(_ number: Int, changedSince day: Day?) throws(Problem) -> Page {
        var request = try service.request(
            "/api/users/me/results",
            query: ["page": String(number), "number": String(Self.resultsPerPage), "updated_after": day?.iso]
        )
        request.headers["Authorization"] = "Bearer \(token)"
        request.headers["Accept"] = "application/vnd.c2logbook.v1+json"

        // No message holds any of the service's own words, which could echo the token.
        let reply = try service.send(request)
        guard reply.status != 401, reply.status != 403 else {
            throw Problem("Concept2's Logbook does not accept the token. Enter it again.")
        }
        guard reply.status == 200 else { throw Problem("Concept2's Logbook gave no results (status \(reply.status)).") }
        guard let page = try? JSONDecoder().decode(Page.self, from: reply.body) else {
            throw Problem("Concept2's Logbook sent results that paincave cannot read.")
        }
        return page
    }
}
