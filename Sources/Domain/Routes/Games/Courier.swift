import Quantities

/// Timed deliveries between named places.
public struct Courier: Equatable, Sendable {
    /// One delivery.
    public struct Job: Equatable, Sendable {
        public let place: StreetMap.Place
        /// Of the shortest way there, from where it was taken.
        let metres: Double
        public fileprivate(set) var secondsLeft: Int
    }

    /// Nil where no place can be reached.
    public private(set) var job: Job?
    public private(set) var score = 0
    public private(set) var deliveries = 0
    /// What became of the last job, for as long as it is news.
    public private(set) var news: String?
    /// How much longer that is.
    private(set) var newsSeconds = 0
    private(set) var seed: UInt64
}

extension Courier {
    /// As the crow flies.
    private static let goodJobMetres = 250.0...900.0
    private static let metresPerPoint = 10.0
    private static let secondsOfNews = 8

    /// Lets a second pass. True if time ran out.
    mutating func tick() -> Bool {
        newsSeconds -= 1
        if newsSeconds <= 0 {
            news = nil
        }
        job?.secondsLeft -= 1
        guard let job, job.secondsLeft < 0 else { return false }
        endJob(news: "Too late for \(job.place.name).")
        return true
    }

    /// A delivery earns a point for every ten metres, and one for each second to spare.
    mutating func pass(junction: Int) {
        guard let job, job.place.junction == junction else { return }
        let points = Int(rounding: job.metres / Self.metresPerPoint) + job.secondsLeft
        score += points
        deliveries += 1
        endJob(news: "Delivered to \(job.place.name): \(points) points.")
    }

    /// Returns the way there, from the junction that lies `metresAhead`.
    mutating func takeJob(after leg: Leg, metresAhead: Double, in course: CityCourse) -> [Leg] {
        let map = course.map
        guard let place = draw(from: Self.destinations(after: leg, in: map)) else { return [] }
        guard let way = course.path(after: leg, toJunction: place.junction) else { return [] }
        let metres = way.reduce(metresAhead) { $0 + map.length(of: $1) }
        let seconds = course.rules.secondsAllowed(for: way, after: leg, metresAhead: metresAhead, in: map)
        job = Job(place: place, metres: metres, secondsLeft: seconds)
        return way
    }

    private mutating func endJob(news: String) {
        job = nil
        self.news = news
        newsSeconds = Self.secondsOfNews
    }

    private mutating func draw(from places: [StreetMap.Place]) -> StreetMap.Place? {
        var random = SeededRandom(seed: seed)
        // 52 bits, which any reader of JSON keeps exactly.
        seed = random.next() >> 12
        guard !places.isEmpty else { return nil }
        return places[Int(seed % UInt64(places.count))]
    }

    /// The places at a good distance, or failing those, all but where the rider is.
    private static func destinations(after leg: Leg, in map: StreetMap) -> [StreetMap.Place] {
        let here = map.points(leg.reversed)[0]
        let elsewhere = map.places.filter { $0.junction != map.end(of: leg) }
        let atGoodDistance = elsewhere.filter { place in
            guard let point = map.point(ofJunction: place.junction) else { return false }
            return goodJobMetres.contains(point.distance(to: here))
        }
        return atGoodDistance.isEmpty ? elsewhere : atGoodDistance
    }
}
