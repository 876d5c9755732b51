import Foundation
import Quantities
import Seams
import Synchronization
import Testing

@Suite struct WallClockTests {
    private final class Hands: Sendable {
        let unixTime = Mutex(0.0)
    }

    /// 01:00 UTC on 29 March 2026, when Europe's clocks go forward.
    private let startOfSummerTime = 1_774_746_000

    private func clock(at unixTime: Double) throws -> WallClock {
        let berlin = try #require(TimeZone(identifier: "Europe/Berlin"))
        return WallClock(timeZone: berlin) { Date(timeIntervalSince1970: unixTime) }
    }

    @Test func aSecondCountsOnlyOnceItIsOver() throws {
        let clock = try clock(at: 1000.75)
        #expect(clock.unixTime == 1000)
        #expect(clock.unixMilliseconds == 1_000_750)
    }

    @Test func todayIsThatOfItsTimeZone() throws {
        let halfPastElevenInUTC = 1_798_759_800.0
        let now = try clock(at: halfPastElevenInUTC).now
        #expect(now.iso == "2026-12-31T23:30:00Z")
        #expect(now.day.iso == "2027-01-01")
        #expect(now.clockText == "00:30")
    }

    @Test func anotherMomentHasTheOffsetThatHeldThen() throws {
        let clock = try clock(at: 0)
        #expect(clock.localTime(at: startOfSummerTime - 1).utcOffset == 3600)
        #expect(clock.localTime(at: startOfSummerTime).utcOffset == 7200)
    }

    @Test func theTimeIsAskedForAtEachReading() {
        let hands = Hands()
        let clock = WallClock(timeZone: .gmt) { Date(timeIntervalSince1970: hands.unixTime.withLock { $0 }) }
        #expect(clock.unixTime == 0)
        hands.unixTime.withLock { $0 = 60 }
        #expect(clock.unixTime == 60)
    }
}
