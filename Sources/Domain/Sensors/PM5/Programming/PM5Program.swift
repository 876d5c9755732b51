import Quantities

/// A workout in the terms of a Concept2 monitor. One value outside its limits voids the whole of it.
public enum PM5Program: Equatable, Sendable {
    case justRide
    case piece(Length)
    case intervals([Interval])

    public enum Length: Equatable, Sendable {
        case seconds(Int)
        case metres(Int)
        case kilocalories(Int)

        /// As one of several intervals. A single piece may be no longer in time than `mostPieceSeconds`.
        public var isWithinLimits: Bool {
            switch self {
            case .seconds(let seconds): (leastSeconds...359_999).contains(seconds)
            case .metres(let metres): (leastMetres...999_999).contains(metres)
            case .kilocalories(let kilocalories): (5...999).contains(kilocalories)
            }
        }
    }

    public enum Target: Equatable, Sendable {
        /// For 500 m.
        case pace(ErgPace)
        case watts(Watts)
    }

    public struct Interval: Equatable, Sendable {
        public var work: Length
        public var restSeconds: Int
        public var target: Target?

        public init(_ work: Length, restSeconds: Int = 0, target: Target? = nil) {
            self.work = work
            self.restSeconds = restSeconds
            self.target = target
        }
    }

    public static let leastSeconds = 20
    public static let leastMetres = 100
    public static let mostPieceSeconds = 35_999
    public static let mostRestSeconds = 595
    public static let mostIntervals = 50

    var withoutTargets: PM5Program {
        guard case .intervals(let intervals) = self else { return self }
        return .intervals(intervals.map { Interval($0.work, restSeconds: $0.restSeconds) })
    }
}
