import Quantities

/// One go at a route from its start: the metres that had been covered after each second.
public struct Attempt: Equatable, Sendable {
    /// Distances are recorded to the centimetre, so one that ends on the line may read just short of it.
    private static let slackMetres = 0.02

    public let metresEachSecond: [Double]

    public init(metresEachSecond: [Double]) {
        self.metresEachSecond = metresEachSecond
    }

    /// Nil if it never came so far.
    public func seconds(toReach metres: Double) -> Double? {
        // A rider may stand at the start, and the clock runs all the same.
        guard metres > 0 else { return 0 }
        guard let whole = metresEachSecond.firstIndex(where: { $0 >= metres - Self.slackMetres }) else { return nil }
        let before = metresEachSecond[safe: whole - 1] ?? 0
        let covered = max(0.01, metresEachSecond[whole] - before)
        return Double(whole) + min(1, (metres - before) / covered)
    }

    /// Nil unless it reached the top.
    public func seconds(on climb: Climb) -> Double? {
        guard let foot = seconds(toReach: climb.start), let top = seconds(toReach: climb.end) else { return nil }
        return top - foot
    }
}

/// A climb, and how the rider's best time on it went.
public struct TimedClimb: Equatable, Sendable {
    private static let splitMetres = 50.0

    public let climb: Climb
    /// The seconds from its foot to evenly spaced marks, of which the first is the foot and the last the top.
    /// Empty if the rider has never got there.
    let bestSplits: [Double]

    public var bestSeconds: Double? { bestSplits.last }

    /// How long the best ride took from the foot to that place on the route.
    func bestSeconds(toReach metres: Double) -> Double? {
        guard bestSplits.count >= 2 else { return nil }
        return bestSplits.interpolated(atShare: (metres - climb.start) / climb.metres)
    }
}

extension TimedClimb {
    public init(_ climb: Climb, attempts: [Attempt]) {
        let best = attempts.fastest { $0.seconds(on: climb) }?.attempt
        guard let best, let foot = best.seconds(toReach: climb.start) else {
            self.init(climb: climb, bestSplits: [])
            return
        }
        let steps = Int(rounding: (climb.metres / Self.splitMetres).rounded(.up))
        let marks = (0...steps).map { climb.start + climb.metres * Double($0) / Double(steps) }
        let splits = marks.compactMap(best.seconds(toReach:)).map { ($0 - foot).rounded(places: 2) }
        self.init(climb: climb, bestSplits: splits)
    }
}

extension Route {
    public func timedClimbs(attempts: [Attempt]) -> [TimedClimb] {
        climbs.map { TimedClimb($0, attempts: attempts) }
    }

    /// The fastest attempt's metres, up to the finish. Empty if none got there.
    public func ghost(among attempts: [Attempt]) -> [Double] {
        guard let (best, seconds) = attempts.fastest(by: { $0.seconds(toReach: metres) }) else { return [] }
        return Array(best.metresEachSecond.prefix(Int(rounding: seconds.rounded(.up))))
    }
}

extension [Attempt] {
    /// Nil if none has a time.
    fileprivate func fastest(by time: (Attempt) -> Double?) -> (attempt: Attempt, seconds: Double)? {
        let timed = compactMap { attempt in time(attempt).map { (attempt: attempt, seconds: $0) } }
        return timed.min { $0.seconds < $1.seconds }
    }
}
