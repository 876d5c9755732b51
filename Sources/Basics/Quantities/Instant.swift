/// A point on the hub's monotonic clock. It has no date, so setting the computer's clock cannot move it.
public struct Instant: Hashable, Comparable, Sendable {
    public static let zero = Instant(milliseconds: 0)

    /// Since the clock started.
    public let milliseconds: Int

    public init(milliseconds: Int) {
        self.milliseconds = milliseconds
    }

    /// Negative if `earlier` is in fact later.
    public func seconds(since earlier: Instant) -> Double {
        Double(milliseconds - earlier.milliseconds) / 1000
    }

    /// Moves by some 24 days at most, so that no number from outside can overflow the clock.
    public func adding(seconds: Double) -> Instant {
        let change = Int32(rounding: seconds * 1000)
        return Instant(milliseconds: milliseconds + Int(change))
    }

    public static func < (lhs: Instant, rhs: Instant) -> Bool {
        lhs.milliseconds < rhs.milliseconds
    }
}
