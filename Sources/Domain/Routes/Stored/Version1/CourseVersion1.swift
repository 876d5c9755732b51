import Quantities

/// Reads `{"route":{"_0":…,"ghost":[…]}}` and `{"city":{"_0":…}}`.
struct CourseVersion1: Decodable {
    private enum CodingKeys: String, CodingKey {
        case route
        case city
    }

    private struct RouteAndGhost: Decodable {
        private enum CodingKeys: String, CodingKey {
            case record = "_0"
            case ghost
        }

        let record: RouteRecord
        let ghost: [Double]
    }

    let course: Course

    init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: CodingKeys.self)
        if let payload = try values.decodeIfPresent(RouteAndGhost.self, forKey: .route) {
            course = .route(payload.record.route, ghost: payload.ghost)
        } else if let payload = try values.decodeIfPresent(PayloadVersion1<CityCourseRecord>.self, forKey: .city) {
            course = .city(payload.value.cityCourse)
        } else {
            throw Problem("Its course is neither a route nor a city.")
        }
    }
}
