/// A journey as release 1 wrote it.
struct JourneyVersion1: Decodable {
    private enum CodingKeys: String, CodingKey {
        case metres
        case speed
        case seconds
        case finishSeconds
        case city
    }

    private let metres: Double
    private let speed: Double
    private let seconds: Int
    private let finishSeconds: Double?
    private let city: CityRideVersion1?

    var journey: Journey {
        let headway = Headway(metres: metres, speed: speed)
        return Journey(headway: headway, seconds: seconds, city: city?.ride, lap: Lap(finishSeconds: finishSeconds))
    }
}

private struct CityRideVersion1: Decodable {
    private enum CodingKeys: String, CodingKey {
        case leg
        case offset
        case next
        case behind
        case newlyLit
        case isOnAutopilot
        case courier
        case plan
        case wish
    }

    private let leg: Int
    private let offset: Double
    private let next: Int
    private let behind: [Int]
    private let newlyLit: [Int]
    private let isOnAutopilot: Bool
    private let courier: CourierVersion1?
    private let plan: [Int]
    private let wish: WishVersion1?

    var ride: CityRide {
        CityRide(
            leg: leg,
            offset: offset,
            next: next,
            behind: behind,
            newlyLit: newlyLit,
            isOnAutopilot: isOnAutopilot,
            courier: courier?.courier,
            plan: plan,
            wish: wish?.wish
        )
    }
}

private struct WishVersion1: Decodable {
    private enum CodingKeys: String, CodingKey {
        case isLeft
        case metres
    }

    private let isLeft: Bool
    private let metres: Double

    var wish: CityRide.Wish {
        CityRide.Wish(side: isLeft ? .left : .right, metres: metres)
    }
}

private struct CourierVersion1: Decodable {
    private enum CodingKeys: String, CodingKey {
        case job
        case score
        case deliveries
        case news
        case newsSeconds
        case seed
    }

    private let job: JobVersion1?
    private let score: Int
    private let deliveries: Int
    private let news: String?
    private let newsSeconds: Int
    private let seed: UInt64

    var courier: Courier {
        Courier(
            job: job?.job,
            score: score,
            deliveries: deliveries,
            news: news,
            newsSeconds: newsSeconds,
            seed: seed
        )
    }
}

private struct JobVersion1: Decodable {
    private enum CodingKeys: String, CodingKey {
        case place
        case metres
        case secondsLeft
    }

    private let place: PlaceRecord
    private let metres: Double
    private let secondsLeft: Int

    var job: Courier.Job {
        Courier.Job(place: place.place, metres: metres, secondsLeft: secondsLeft)
    }
}
