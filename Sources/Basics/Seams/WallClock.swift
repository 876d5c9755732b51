import Foundation
import Quantities

/// The date, the time and the time zone. They are passed in, so that a test or an app can set them.
public struct WallClock: Sendable {
    /// This computer's own.
    public static let system = WallClock(timeZone: .autoupdatingCurrent, uptime: { systemUptime }, date: { Date() })

    /// Where the system names no boot, a step of the clock is followed only within one run.
    private static let bootID =
        (try? String(contentsOfFile: "/proc/sys/kernel/random/boot_id", encoding: .utf8)) ?? UUID().uuidString

    private var timeZone: TimeZone
    private let readUptime: @Sendable () -> Uptime?
    private let date: @Sendable () -> Date

    /// With an `uptime`, a ride follows the clock when that is set right.
    public init(
        timeZone: TimeZone,
        uptime: @escaping @Sendable () -> Uptime? = { nil },
        date: @escaping @Sendable () -> Date
    ) {
        self.timeZone = timeZone
        readUptime = uptime
        self.date = date
    }

    public var unixMilliseconds: Int { Int(rounding: date().timeIntervalSince1970 * 1000) }
    public var unixTime: Int { Int(rounding: date().timeIntervalSince1970.rounded(.down)) }
    /// Such as "Europe/Oslo".
    public var zoneName: String { timeZone.identifier }
    public var now: LocalTime { localTime(at: unixTime) }
    public var uptime: Uptime? { readUptime() }

    /// In the time zone as it stood at that moment.
    public func localTime(at unixTime: Int) -> LocalTime {
        let moment = Date(timeIntervalSince1970: Double(unixTime))
        return LocalTime(unixTime: unixTime, utcOffset: timeZone.secondsFromGMT(for: moment))
    }

    public func utcOffset(at unixTime: Int) -> Int {
        localTime(at: unixTime).utcOffset
    }

    /// The same clock, as it is read somewhere else.
    public func inZone(_ timeZone: TimeZone) -> WallClock {
        var clock = self
        clock.timeZone = timeZone
        return clock
    }

    private static var systemUptime: Uptime {
        var time = timespec()
        #if os(Linux)
            clock_gettime(CLOCK_BOOTTIME, &time)
        #else
            clock_gettime(CLOCK_MONOTONIC, &time)
        #endif
        return Uptime(bootID: bootID, milliseconds: time.tv_sec * 1000 + time.tv_nsec / 1_000_000)
    }
}
