import Quantities

/// A distance or a time at which Concept2 owners keep their bests.
public enum ErgPiece: Hashable, Sendable {
    /// Its result is in seconds.
    case metres(Int)
    /// Its result is in metres.
    case seconds(Int)

    /// Those that the Logbook ranks: the distances, and then the times.
    public static func standard(in sport: Sport) -> [ErgPiece] {
        guard sport.isStroked else {
            let distances = [200, 500, 1000, 4000, 10_000, 20_000, 40_000, 100_000]
            return distances.map(metres) + [60, 1800, 3600].map(seconds)
        }
        let distances = [100, 500, 1000, 2000, 5000, 6000, 10_000, 21_097, 42_195, 100_000]
        return distances.map(metres) + [60, 240, 1800, 3600].map(seconds)
    }

    public func isBetter(_ result: Double, than other: Double) -> Bool {
        metresPerSecond(for: result) > metresPerSecond(for: other)
    }

    public func pace(for result: Double, in sport: Sport) -> ErgPace? {
        ErgPace(metresPerSecond: metresPerSecond(for: result), in: sport)
    }

    public func metres(for result: Double) -> Double {
        switch self {
        case .metres(let metres): Double(metres)
        case .seconds: result
        }
    }

    public func metresPerSecond(for result: Double) -> Double {
        switch self {
        case .metres(let metres): Double(metres) / result
        case .seconds(let seconds): result / Double(seconds)
        }
    }
}
