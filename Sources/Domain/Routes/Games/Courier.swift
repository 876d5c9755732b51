import Quantities

/// Timed deliveries between named places.
public struct Courier: Equatable, Codable, Sendable {
    public struct Job: Equatable, Codable, Sendable {
        public let place: StreetMap.Place
        let metres: Double
        public fileprivate(set) var secondsLeft: Int
    }

    /// 22 km/h, and a little to spare.
    private static let (metresPerSecond, spareSeconds) = (6.1, 20)

    public private(set) var job: Job?
    public private(set) var score = 0
    public private(set) var deliveries = 0
    /// What became of the last job, for as long as it is news.
    public private(set) var news: String?
    private(set) var newsSeconds = 0
    private(set) var seed: UInt64

    init(job: Job?, score: Int, deliveries: Int, news: String?, newsSeconds: Int, seed: UInt64) {
        self.job = job
        self.score = score
        self.deliveries = deliveries
        self.news = news
        self.newsSeconds = newsSeconds
        self.seed = seed
    }

    init(seed: UInt64) { self.seed = seed }

    /// True if time ran out.
    mutating func tick() -> Bool {
        newsSeconds -= 1
        if newsSeconds <= 0 { news = nil }
        job?.secondsLeft -= 1
        guard let late = job, late.secondsLeft < 0 else { return false }
        (job, news, newsSeconds) = (nil, "Too late for \(late.place.name).", 8)
        return true
    }

    /// A point for every ten metres, and one for each second to spare.
    mutating func pass(junction: Int) {
        guard let done = job, done.place.junction == junction else { return }
        let points = Int(rounding: done.metres / 10) + done.secondsLeft
        (job, score, deliveries) = (nil, score + points, deliveries + 1)
        (news, newsSeconds) = ("Delivered to \(done.place.name): \(points) points.", 8)
    }

    /// Returns the way there.
    mutating func takeJob(after leg: Leg, metresAhead: Double, in map: StreetMap) -> [Leg] {
        var random = SeededRandom(seed: seed)
        seed = random.next() >> 12
        let here = map.points(leg ^ 1)[0]
        let others = map.places.filter { $0.junction != map.end(of: leg) }
        let near = others.filter { 250...900 ~= ((map.point(ofJunction: $0.junction) ?? here) - here).length }
        let choice = near.isEmpty ? others : near
        guard let place = choice[safe: Int(seed % UInt64(max(1, choice.count)))],
            let way = map.path(after: leg, to: { map.end(of: $0) == place.junction })
        else { return [] }
        let metres = way.reduce(metresAhead) { $0 + map.lengths[$1 / 2] }
        job = Job(
            place: place, metres: metres, secondsLeft: Int(rounding: metres / Self.metresPerSecond) + Self.spareSeconds)
        return way
    }
}
