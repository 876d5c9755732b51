import Physiology
import Quantities

/// The days up to today over which trends are shown.
public struct TrendPeriod: Sendable {
    public static let lengthLimits = 7...20_000
    public static let usualLength = 182

    private static let fewestDaysShown = 14
    /// A longer period means all time.
    private static let longestLength = 10_000

    /// In days.
    public let length: Int
    private let today: Day

    public init(length: Int, endingOn today: Day) {
        self.length = length.clamped(to: Self.lengthLimits)
        self.today = today
    }

    private var firstDay: Day { today.advanced(by: 1 - length) }

    /// The period, less any time before the first session, but never under a fortnight.
    public func daysShown(firstSession: Day) -> ClosedRange<Day> {
        let start = max(firstDay, firstSession)
        let latestStart = today.advanced(by: 1 - Self.fewestDaysShown)
        return min(start, latestStart)...today
    }

    /// The best power since its first day, or the best ever for a period beyond the longest length.
    public func best(of records: PowerRecords) -> PowerCurve {
        length > Self.longestLength ? records.bestEver : records.best(since: firstDay)
    }
}
