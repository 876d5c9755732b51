/// Where a power lies against its target. Within 5% of it, or 10 W where that is more, is on target.
public enum TargetBand: Equatable, Sendable {
    case under
    case on
    case over

    private static let toleratedShare = 0.05
    private static let leastToleratedWatts = 10.0

    /// On target within a share of it, or within a few watts where that is more.
    public static func compare(watts: Double, toTarget target: Double) -> TargetBand {
        let tolerance = max(leastToleratedWatts, target * toleratedShare)
        if abs(watts - target) <= tolerance { return .on }
        return watts < target ? .under : .over
    }
}
