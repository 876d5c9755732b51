struct CityRideRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case leg
        case offset = "offset_m"
        case next
        case behind
        case newlyLit = "newly_lit"
        case isOnAutopilot = "is_on_autopilot"
        case courier
        case plan
        case wish
        case onward
        case secondsChoosing = "choosing_s"
        case isTooSoon = "is_too_soon"
        case isWithinCrossing = "is_within_crossing"
    }

    private let leg: Int
    private let offset: Double
    private let next: Int
    private let behind: [Int]
    private let newlyLit: [Int]
    private let isOnAutopilot: Bool
    private let courier: CourierRecord?
    private let plan: [Int]
    private let wish: WishRecord?
    private let onward: [Int]?
    private var secondsChoosing: Int?
    private var isTooSoon: Bool?
    private var isWithinCrossing: Bool?

    init(_ ride: CityRide) {
        leg = ride.leg
        offset = ride.offset
        next = ride.next
        behind = ride.behind
        newlyLit = ride.newlyLit
        isOnAutopilot = ride.isOnAutopilot
        courier = ride.courier.map(CourierRecord.init)
        plan = ride.plan
        wish = ride.wish.map(WishRecord.init)
        onward = ride.onward.isEmpty ? nil : ride.onward
        switch ride.approach {
        case .choosing(let seconds): secondsChoosing = seconds > 0 ? seconds : nil
        case .tooSoon: isTooSoon = true
        case .withinCrossing: isWithinCrossing = true
        }
    }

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
            wish: wish?.wish,
            onward: onward ?? [],
            approach: approach
        )
    }

    private var approach: CityRide.Approach {
        if isWithinCrossing == true { return .withinCrossing }
        return isTooSoon == true ? .tooSoon : .choosing(seconds: max(0, secondsChoosing ?? 0))
    }
}

private struct WishRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case isLeft = "is_left"
        case metres = "distance_m"
    }

    private let isLeft: Bool
    private let metres: Double

    init(_ wish: CityRide.Wish) {
        isLeft = wish.side == .left
        metres = wish.metres
    }

    var wish: CityRide.Wish {
        CityRide.Wish(side: isLeft ? .left : .right, metres: metres)
    }
}

private struct CourierRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case job
        case score
        case deliveries
        case news
        case newsSeconds = "news_s"
        case seed
    }

    private let job: JobRecord?
    private let score: Int
    private let deliveries: Int
    private let news: String?
    private let newsSeconds: Int
    private let seed: UInt64

    init(_ courier: Courier) {
        job = courier.job.map(JobRecord.init)
        score = courier.score
        deliveries = courier.deliveries
        news = courier.news
        newsSeconds = courier.newsSeconds
        seed = courier.seed
    }

    var courier: Courier {
        Courier(job: job?.job, score: score, deliveries: deliveries, news: news, newsSeconds: newsSeconds, seed: seed)
    }
}

private struct JobRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case place
        case metres = "distance_m"
        case secondsLeft = "remaining_s"
    }

    private let place: PlaceRecord
    private let metres: Double
    private let secondsLeft: Int

    init(_ job: Courier.Job) {
        place = PlaceRecord(job.place)
        metres = job.metres
        secondsLeft = job.secondsLeft
    }

    var job: Courier.Job {
        Courier.Job(place: place.place, metres: metres, secondsLeft: secondsLeft)
    }
}
