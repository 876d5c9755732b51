/// A bend of a climb where the road doubles back.
public struct Hairpin: Equatable, Sendable {
    /// Of its apex, from the route's start.
    public let metres: Double
    /// They count down, as on the passes of the Alps: the last before the top is 1.
    public let number: Int
    public let turnsLeft: Bool
}

extension Route {
    /// The road turns by at least this much within that distance to each side of the apex.
    private static let hairpinRadians = 125 * Double.pi / 180
    private static let hairpinReachSamples = 5

    public func hairpins(on climb: Climb) -> [Hairpin] {
        let reach = Self.hairpinReachSamples
        let samples = locate(climb.start).index...locate(climb.end).index
        let bends = samples.map(radiansTurned)
        func turn(round index: Int) -> Double {
            bends[max(0, index - reach)...min(bends.count - 1, index + reach)].reduce(0, +)
        }

        var apexes: [Int] = []
        for run in bends.indices.split(whereSeparator: { abs(turn(round: $0)) < Self.hairpinRadians }) {
            let apex = (run.lowerBound + run.upperBound - 1) / 2
            let isSameBend = apexes.last.map { apex - $0 < 2 * reach && turn(round: $0) * turn(round: apex) > 0 }
            if isSameBend != true {
                apexes.append(apex)
            }
        }
        return apexes.enumerated().map { order, apex in
            let metres = Double(samples.lowerBound + apex) * spacing
            return Hairpin(metres: metres, number: apexes.count - order, turnsLeft: turn(round: apex) > 0)
        }
    }

    private func radiansTurned(atSample index: Int) -> Double {
        guard index > 0, index + 1 < points.count else { return 0 }
        return (points[index] - points[index - 1]).radians(to: points[index + 1] - points[index])
    }
}
