import Activities
import Foundation
import LiveRide
import Logbook
import Quantities
import Riding
import Testing

/// A computer that starts with an old date, and has it set right later.
@Suite struct ClockStepTests {
    private static let trueStart = MadeRecord.epoch
    private static let error = 40 * 86_400

    private let clock = SteppedClock(unixTime: trueStart - error)
    private let home: Home

    init() throws {
        home = try Home(clock: clock.wallClock)
    }

    private func start() throws -> Hub {
        let hub = try home.hub()
        try hub.start(StartRide(), for: home.logbook())
        return hub
    }

    private func pass(seconds: Int, on hub: Hub) {
        clock.pass(seconds: seconds)
        hub.pass(seconds: Double(seconds))
        hub.waitUntilFiled()
    }

    private func restart() throws -> Hub {
        let hub = try home.hub()
        try hub.restore(#require(try hub.recover().first))
        return hub
    }

    /// The simulated rider needs a moment to begin.
    private func finish(_ hub: Hub) throws -> ActivityEntry {
        try hub.send(.finish)
        hub.waitUntilFiled()
        let entry = try home.logbook().history.latestEntry()
        #expect((0...3).contains(entry.header.start - Self.trueStart))
        return entry
    }

    @Test(arguments: [0, 30, 60])
    func aStepBeforeOrDuringTheRideMovesItWhole(afterSeconds: Int) throws {
        let hub = try start()
        pass(seconds: afterSeconds, on: hub)
        clock.step(bySeconds: Self.error)
        pass(seconds: 60 - afterSeconds, on: hub)

        let entry = try finish(hub)
        #expect(entry.elapsedSeconds == entry.summary.recordedSeconds)
    }

    @Test func aStepFromWinterIntoSummerTakesSummerTime() throws {
        clock.step(to: Self.trueStart - 150 * 86_400)
        let home = try Home(clock: clock.wallClock.inZone(#require(TimeZone(identifier: "Europe/Oslo"))))
        let hub = try home.hub()
        try hub.start(StartRide(), for: home.logbook())
        clock.step(to: Self.trueStart)
        pass(seconds: 30, on: hub)
        try hub.send(.finish)
        hub.waitUntilFiled()

        #expect(try home.logbook().history.latestEntry().header.utcOffset == 7200)
    }

    @Test func aStepJustBeforeAPowerCutIsKept() throws {
        let hub = try start()
        pass(seconds: 30, on: hub)
        clock.step(bySeconds: Self.error)
        pass(seconds: 0, on: hub)
        clock.reboot(at: Self.trueStart + 90)

        _ = try finish(restart())
    }

    @Test(arguments: [true, false])
    func aStepAroundACrashIsFollowed(isBeforeRestart: Bool) throws {
        try pass(seconds: 30, on: start())
        clock.pass(seconds: 10)
        clock.step(bySeconds: isBeforeRestart ? Self.error : 0)
        let hub = try restart()
        clock.step(bySeconds: isBeforeRestart ? 0 : Self.error)
        try hub.send(.resume)
        pass(seconds: 30, on: hub)

        #expect(try finish(hub).elapsedSeconds < 75)
    }

    @Test func aRideWithTheRightDateKeepsItThroughARestartWithAnOldOne() throws {
        clock.step(to: Self.trueStart)
        try pass(seconds: 30, on: start())
        clock.reboot(at: Self.trueStart - Self.error)
        let hub = try restart()
        clock.step(to: Self.trueStart + 300)
        try hub.send(.resume)
        pass(seconds: 30, on: hub)

        #expect(try (325...330).contains(finish(hub).elapsedSeconds))
    }

    // MARK: A ride that is left

    @Test func threeHoursOfPauseFileIt() throws {
        let hub = try start()
        pass(seconds: 30, on: hub)
        try hub.send(.pause)

        pass(seconds: 3 * 3600 - 5, on: hub)
        #expect(hub.snapshot.ride.state == .paused)

        pass(seconds: 10, on: hub)
        #expect(hub.snapshot.ticket == nil)
        #expect(try home.logbook().history.activities().count == 1)
    }

    @Test func timeForWhichTheHubWasOffDoesNotCount() throws {
        try pass(seconds: 30, on: start())
        clock.reboot(at: Self.trueStart + 365 * 86_400)
        let hub = try restart()
        pass(seconds: 60, on: hub)

        #expect(hub.snapshot.ride.pauseReason == .interrupted)
    }
}
