import Quantities

/// What ends a step that does not end on time.
public struct Goal: Hashable, Sendable {
    public enum Unit: Sendable {
        case metres
        case kilocalories
    }

    public let unit: Unit
    public let amount: Double

    public init(_ amount: Double, _ unit: Unit) {
        self.unit = unit
        self.amount = amount
    }

    /// Its length on the clock that cues go by: two minutes for 500 m, or for 30 kcal, whoever does it on whatever.
    public var nominalSeconds: Double {
        (amount * nominalSecondsPerUnit).roundedToMillisecond
    }

    public var nominalSecondsPerUnit: Double {
        switch unit {
        case .metres: 0.24
        case .kilocalories: 4
        }
    }

    /// "500 m" or "30 cal", as a Concept2 monitor has them.
    public var text: String {
        "\(Figure.whole(amount.rounded(.up))) \(unit == .metres ? "m" : "cal")"
    }

    /// How long it takes at that pace, on a Concept2 machine.
    func seconds(at pace: ErgPace, in sport: Sport) -> Double {
        switch unit {
        case .metres: amount / pace.metresPerSecond(in: sport)
        case .kilocalories: amount / pace.kilocaloriesPerHour * 3600
        }
    }
}
