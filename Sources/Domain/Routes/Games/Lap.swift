/// The go at a route that a rider is on. Its times are in seconds from its own start.
public struct Lap: Equatable, Sendable {
    /// What a rider can do at the finish, other than end the ride.
    public enum Choice: Sendable {
        case turnRound
        case goAgain
    }

    /// A climb whose top has been passed.
    public struct Summit: Equatable, Sendable {
        /// Its place among the outing's climbs.
        public let index: Int
        public let seconds: Double
        public let reachedAt: Double
    }

    /// Someone who pedals on at the finish for this long, and says nothing, is turned round.
    static let secondsToAnswer = 30.0

    /// Where and when in the whole ride it began.
    var startMetres = 0.0
    var startSeconds = 0
    public internal(set) var finishSeconds: Double?
    /// The rider stands under the arch.
    public internal(set) var isAtFinish = false
    /// When the foot of the climb that the rider is on was passed.
    var footReachedAt: Double?
    /// In order.
    public internal(set) var summits: [Summit] = []

    /// Notes the marks that were passed in the second that began at `seconds`, over those metres of the route.
    mutating func time(_ ridden: ClosedRange<Double>, from seconds: Double, of route: Route, climbs: [TimedClimb]) {
        func moment(passing mark: Double) -> Double? {
            guard ridden.lowerBound < mark, mark <= ridden.upperBound else { return nil }
            return seconds + (mark - ridden.lowerBound) / (ridden.upperBound - ridden.lowerBound)
        }
        for (index, timed) in climbs.enumerated() {
            footReachedAt = moment(passing: timed.climb.start) ?? footReachedAt
            guard let top = moment(passing: timed.climb.end) else { continue }
            summits.append(Summit(index: index, seconds: top - (footReachedAt ?? 0), reachedAt: top))
        }
        finishSeconds = finishSeconds ?? moment(passing: route.metres)
    }
}
