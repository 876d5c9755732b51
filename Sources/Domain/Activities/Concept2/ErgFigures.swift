import Quantities

/// What an activity on a Concept2 machine adds to its owner's bests and metres.
public struct ErgFigures: Equatable, Sendable {
    /// Samples come once a second, so they may show a piece this much better or worse than the monitor timed it.
    private static let sampleTolerance = 0.02

    /// With those of its rests, as the Logbook counts a season.
    public var metres: Double
    public var bests: [ErgPiece: Double]

    public init(metres: Double, bests: [ErgPiece: Double]) {
        self.metres = metres
        self.bests = bests
    }

    /// Nil unless it was really done on such a machine. `results` are the Logbook's, and have the monitor's own times.
    init?(of activity: Activity, results: [StatedTotals]) {
        let header = activity.header
        let isOnErg =
            header.stated.dragFactor != nil || !results.isEmpty || (header.sport.isStroked && !activity.isOutdoors)
        guard isOnErg, header.sport.isGuided, header.origin.isReal else { return nil }

        // On a route, the samples have the road's distance and not the machine's.
        let course = header.isVirtual ? nil : DistanceOverTime(activity.recording)
        let statedMetres = results.map(\.metresWithRests).reduce(0, +)
        // A file with a record for each stroke misses what follows the last stroke of each piece.
        let ownMetres = header.isVirtual ? 0 : max(course?.metres ?? 0, header.stated.metresWithRests)
        metres = max(ownMetres, statedMetres)
        guard metres > 0 else { return nil }

        bests = [:]
        for piece in ErgPiece.standard(in: header.sport) {
            let timed = results.compactMap { $0.result(for: piece) }.min(by: piece.isBetter)
            bests[piece] = Self.best(for: piece, sampled: course?.best(for: piece), timed: timed)
        }
    }

    private static func best(for piece: ErgPiece, sampled: Double?, timed: Double?) -> Double? {
        guard let sampled, let timed else { return timed ?? sampled }

        let isSameEffort = abs(sampled - timed) <= timed * sampleTolerance
        return isSameEffort || piece.isBetter(timed, than: sampled) ? timed : sampled
    }
}

extension StatedTotals {
    fileprivate var metresWithRests: Double { (metres ?? 0) + (restMetres ?? 0) }

    /// Only a result that is that very piece, with no rest in it.
    fileprivate func result(for piece: ErgPiece) -> Double? {
        guard let metres, let workSeconds, restMetres == nil else { return nil }
        switch piece {
        case .metres(let wanted): return metres == Double(wanted) ? workSeconds : nil
        case .seconds(let wanted): return workSeconds == Double(wanted) ? metres : nil
        }
    }
}
