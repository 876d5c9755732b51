/// One time that a ride set on a route, beside the best of the rides before it.
public struct TimeReview: Sendable {
    public enum Stretch: Sendable {
        case wholeRoute
        /// With its place among the route's climbs.
        case climb(Climb, index: Int)
    }

    /// From 0.
    public let lap: Int
    public let stretch: Stretch
    public let seconds: Double
    /// Nil if it had not been ridden unaided.
    public let bestBefore: Double?
}

extension Route {
    /// Lap by lap, each climb that was topped and then the finish. A lap counts as earlier for the next, unless the
    /// ride was aided.
    public func review(of attempts: [Attempt], isAided: Bool, after earlier: [Attempt]) -> [TimeReview] {
        let climbs = climbs
        return attempts.enumerated().flatMap { lap, attempt -> [TimeReview] in
            let before = isAided ? earlier : earlier + attempts.prefix(lap)
            func review(_ stretch: TimeReview.Stretch, time: (Attempt) -> Double?) -> TimeReview? {
                guard let seconds = time(attempt) else { return nil }
                return TimeReview(
                    lap: lap, stretch: stretch, seconds: seconds, bestBefore: before.compactMap(time).min())
            }
            let onClimbs = climbs.enumerated().map { index, climb in
                review(.climb(climb, index: index)) { $0.seconds(on: climb) }
            }
            let whole = review(.wholeRoute) { $0.seconds(toReach: metres) }
            // A route that is all one climb has one time.
            if let whole, climbs.contains(where: spans) { return [whole] }
            return (onClimbs + [whole]).compactMap { $0 }
        }
    }
}
