import Quantities

extension ActivityHeader {
    /// Its speed is a Concept2 machine's, or a boat's. On a route the distance is the road's, which makes no pace.
    public var hasPace: Bool {
        (sport.isStroked || stated.dragFactor != nil) && !isVirtual
    }

    /// Of its work, without its rests, as the monitor shows it.
    public func meanPace(of summary: Summary) -> ErgPace? {
        // A longer record that has a result in it keeps its own metres, and those took its own time.
        let isOnlyTheResult = stated.workSeconds.map(Int.init(rounding:)) == summary.recordedSeconds
        let statesWork = isOnlyTheResult || stated.restMetres != nil
        let seconds = statesWork ? stated.workSeconds : Double(summary.recordedSeconds)
        let metres = statesWork ? stated.metres : summary.metres
        guard hasPace, let seconds, seconds > 0, let metres else { return nil }
        return ErgPace(metresPerSecond: metres / seconds, in: sport)?.ifCredible
    }
}
