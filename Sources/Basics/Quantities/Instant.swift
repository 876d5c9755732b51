/// A point on the hub's monotonic clock. It has no date, so setting the computer's clock cannot move it.
public struct Instant: Hashable, Comparable, Sendable {
    public let milliseconds: Int

    public static let zero = Instant(milliseconds: 0)

    public init(milliseconds: Int) { self.milliseconds = milliseconds }

    public func seconds(since earlier: Instant) -> Double { Double(milliseconds - earlier.milliseconds) / 1000 }

    public func adding(seconds: Double) -> Instant {
        Instant(milliseconds: milliseconds + Int(Int32(rounding: seconds * 1000)))
    }

    public static func < (lhs: Instant, rhs: Instant) -> Bool { lhs.milliseconds < rhs.milliseconds }
}
