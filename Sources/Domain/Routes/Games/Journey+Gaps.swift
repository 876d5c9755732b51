import Quantities

/// How the rider stands against their best, and against their company.
extension Journey {
    /// How the race against the best earlier ride stands.
    public struct Ghost: Sendable {
        /// How far along the route the ghost has come.
        public let metres: Double
        /// How much later than the ghost the rider got here; negative when ahead.
        public let secondsBehind: Double
    }

    /// The climb that the rider is on.
    public struct Ascent: Sendable {
        /// Its place among the outing's climbs.
        public let index: Int
        public let climb: Climb
        /// Since its foot.
        public let seconds: Double
        /// Negative when ahead. Nil if there is no best time on it yet.
        public let secondsBehindBest: Double?
    }

    /// Within this, a gap is simply distance over speed.
    private static let closeMetres = 40.0
    private static let secondsOfSummitNews = 15.0

    /// Nil before the first second, and where there is no earlier ride to race.
    public func ghost(on course: Course) -> Ghost? {
        guard case .route(let route, let ghostMetres) = course else { return nil }
        guard let ghostEnd = ghostMetres.last, lapSeconds > 0 else { return nil }
        let here = min(lapMetres, route.metres, ghostEnd)
        let riderSeconds = finishSeconds ?? Double(lapSeconds)
        let ghostSeconds = Attempt(metresEachSecond: ghostMetres).seconds(toReach: here) ?? 0
        return Ghost(metres: ghostMetres[safe: lapSeconds - 1] ?? ghostEnd, secondsBehind: riderSeconds - ghostSeconds)
    }

    /// Of the ghost and of this ride's earlier laps. Nil if there is neither.
    public func bestFinishBeforeThisLap(on course: Course) -> Double? {
        guard case .route(let route, let ghostMetres) = course else { return nil }
        let ghostSeconds = Attempt(metresEachSecond: ghostMetres).seconds(toReach: route.metres)
        return ([ghostSeconds] + earlierLaps.map(\.finishSeconds)).compactMap { $0 }.min()
    }

    /// Nil between climbs, and on the way back.
    public func ascent(in outing: Outing) -> Ascent? {
        let index = outing.climbs.firstIndex { $0.climb.start <= lapMetres && lapMetres < $0.climb.end }
        guard let index else { return nil }
        let timed = outing.climbs[index]
        let seconds = Double(lapSeconds) - (lap.footReachedAt ?? 0)
        let gap = timed.bestSeconds(toReach: lapMetres).map { seconds - $0 }
        return Ascent(index: index, climb: timed.climb, seconds: seconds, secondsBehindBest: gap)
    }

    /// The top that was passed a moment ago, with the best time on that climb before this lap.
    public func freshSummit(in outing: Outing) -> (summit: Lap.Summit, bestSeconds: Double?)? {
        guard let summit = lap.summits.last, Double(lapSeconds) - summit.reachedAt < Self.secondsOfSummitNews else {
            return nil
        }
        let today = earlierLaps.flatMap(\.summits).filter { $0.index == summit.index }.map(\.seconds)
        let earlier = [outing.climbs[safe: summit.index]?.bestSeconds].compactMap { $0 }
        return (summit, (earlier + today).min())
    }

    /// The time that the company's leader takes between the rider's place and their own; negative when the rider
    /// leads. Nil without company.
    public func secondsBehindLeader(on course: Course, physics: RoadPhysics, outing: Outing) -> Double? {
        guard let leader, let company = outing.company else { return nil }
        let lead = leader.metres - metres
        guard abs(lead) > Self.closeMetres else { return lead / max(leader.speed, speed, 1) }
        let seconds = outing.physics(ofRider: physics).seconds(
            from: min(metres, leader.metres),
            to: max(metres, leader.metres),
            watts: company.watts,
            topSpeed: RoadPhysics.topSpeed
        ) { leadersGrade(at: $0, on: course) }
        return lead > 0 ? seconds : -seconds
    }
}
