extension Activity {
    /// In Unix seconds, with pauses.
    var span: Range<Int> { header.start..<header.start + max(0, recording.elapsedSeconds) }

    /// Two records of one ride overlap for at least half of the shorter, and neither lies in the other's pause.
    /// A pretend ride coincides only with its own copies.
    public func coincides(with other: Activity) -> Bool {
        guard header.origin.isReal, other.header.origin.isReal else {
            return header.origin == other.header.origin && header.start == other.header.start
        }

        guard span.coversHalfOfShorter(other.span) else { return false }

        let sharedSeconds = matchingRows(in: other).count { $0 != nil }
        return sharedSeconds * 4 >= min(recording.count, other.recording.count)
    }

    /// For each of its seconds, the other's row for the same moment, if the other's clock is that much ahead.
    func matchingRows(in other: Activity, aheadBySeconds lead: Int = 0) -> [Int?] {
        let otherTimes = other.recording[.time].values
        let shift = header.start - other.header.start + lead
        var otherRow = 0
        return recording[.time].values.map { time in
            let wantedTime = Int(time) + shift
            while otherRow < otherTimes.count, otherTimes[otherRow] < wantedTime {
                otherRow += 1
            }
            guard otherRow < otherTimes.count, otherTimes[otherRow] == wantedTime else { return nil }
            return otherRow
        }
    }
}

extension Range<Int> {
    func coversHalfOfShorter(_ other: Range<Int>) -> Bool {
        let overlap = clamped(to: other).count
        return overlap > 0 && overlap * 2 >= Swift.min(count, other.count)
    }
}
