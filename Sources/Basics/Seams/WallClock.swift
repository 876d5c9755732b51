import Foundation
import Quantities

/// The date, the time and the time zone. They are passed in, so that a test or an app can set them.
public struct WallClock: Sendable {
    /// This computer's own.
    public static let system = WallClock(timeZone: .autoupdatingCurrent) { Date() }

    private let timeZone: TimeZone
    private let date: @Sendable () -> Date

    public init(timeZone: TimeZone, date: @escaping @Sendable () -> Date) {
        self.timeZone = timeZone
        self.date = date
    }

    public var unixMilliseconds: Int { Int(rounding: date().timeIntervalSince1970 * 1000) }

    public var unixTime: Int { Int(rounding: date().timeIntervalSince1970.rounded(.down)) }

    public var now: LocalTime { localTime(at: unixTime) }

    /// In the time zone as it stood at that moment.
    public func localTime(at unixTime: Int) -> LocalTime {
        let moment = Date(timeIntervalSince1970: Double(unixTime))
        return LocalTime(unixTime: unixTime, utcOffset: timeZone.secondsFromGMT(for: moment))
    }
}
