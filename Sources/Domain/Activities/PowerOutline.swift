import Quantities

/// An activity's power in a few equal stretches: enough for a thumbnail, and small enough to keep with its summary.
public struct PowerOutline: Equatable, Sendable {
    private static let stretches = 48

    /// Empty for an activity without power.
    public let watts: [UInt16]

    public init(watts: [UInt16]) {
        self.watts = watts
    }

    init(of power: [Int?]) {
        let count = min(Self.stretches, power.count)
        let means = (0..<count).map { index in
            let rows = (index * power.count / count)..<((index + 1) * power.count / count)
            return UInt16(clamping: Int(rounding: power[rows].known.mean ?? 0))
        }
        watts = means.allSatisfy { $0 == 0 } ? [] : means
    }
}
