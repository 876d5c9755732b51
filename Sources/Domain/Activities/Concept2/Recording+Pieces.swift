import Quantities

/// A Concept2 monitor counts the work of a session apart from its rests.
extension Recording {
    /// A timed rest has a target of no watts.
    public func isRest(at row: Int) -> Bool {
        self[.targetPower][row] == 0
    }

    /// Nil where there is no distance, or so little that nobody was working.
    public func meanPace(over rows: Range<Int>, in sport: Sport) -> ErgPace? {
        guard !rows.isEmpty, let metres = metres(over: rows) else { return nil }
        let seconds = Double(rows.count) + (rows.lowerBound == 0 ? secondsOfHeadStart : 0)
        return ErgPace(metresPerSecond: metres / seconds, in: sport)?.ifCredible
    }

    /// The monitor's clock starts with the first drive, and ours only when it has told of that. The first row holds
    /// those metres too.
    var secondsOfHeadStart: Double {
        guard count >= 2, let first = metres(over: 0..<1), let second = metres(over: 1..<2), second > 0 else {
            return 0
        }
        return (first / second - 1).clamped(to: 0...1)
    }
}

extension Activity {
    /// States the seconds and metres of its work, if it had timed rests.
    public mutating func stateWorkApartFromRests() {
        let rests = recording.laps.filter { recording.isRest(at: $0.lowerBound) }
        guard !rests.isEmpty, let allMetres = recording.metres(over: recording.rows) else { return }

        let restMetres = rests.compactMap(recording.metres).reduce(0, +)
        let restSeconds = rests.map(\.count).reduce(0, +)
        header.stated.restMetres = restMetres
        header.stated.metres = allMetres - restMetres
        header.stated.workSeconds = Double(recording.count - restSeconds) + recording.secondsOfHeadStart
    }
}
