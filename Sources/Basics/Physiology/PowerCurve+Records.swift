import Quantities

extension PowerCurve {
    /// Whether that mean power, held for that long, is above this curve.
    ///
    /// A curve is kept in tenths of a watt, so the effort is rounded likewise, or a ride could beat its own twin.
    /// Nothing is beaten at a duration that the curve has no value for.
    public func isBeaten(byWatts watts: Double, over seconds: Int) -> Bool {
        guard let best = self[seconds] else { return false }
        return watts.rounded(places: 1) > best
    }
}
