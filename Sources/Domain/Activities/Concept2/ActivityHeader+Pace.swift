import Quantities

extension ActivityHeader {
    /// Of the whole activity. A Logbook result's is that of its work alone, as the monitor shows it.
    public func meanPace(of summary: Summary) -> ErgPace? {
        // A longer record that has a result in it keeps its own metres, and those took its own time.
        let isOnlyTheResult = stated.workSeconds.map(Int.init(rounding:)) == summary.recordedSeconds
        guard isOnlyTheResult, let seconds = stated.workSeconds, let metres = stated.metres else {
            return meanPace(ofPart: summary)
        }
        return ErgPace(metresPerSecond: metres / seconds, in: sport)
    }

    /// Nil unless it was done on a Concept2 machine. On a route the distance is the road's, which makes no pace.
    public func meanPace(ofPart summary: Summary) -> ErgPace? {
        let isOnErg = sport.isStroked || stated.dragFactor != nil
        guard isOnErg, !isVirtual, let metres = summary.metres, summary.recordedSeconds > 0 else { return nil }
        return ErgPace(metresPerSecond: metres / Double(summary.recordedSeconds), in: sport)
    }
}
