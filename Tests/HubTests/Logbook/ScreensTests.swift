import Foundation
import Logbook
import People
import Seams
import Synchronization
import TestSupport
import Testing

@Suite struct ScreensTests {
    private final class HandClock: Sendable {
        private let unixTime = Mutex(1_800_000_000.0)

        var wallClock: WallClock {
            WallClock(timeZone: .gmt) { [self] in Date(timeIntervalSince1970: unixTime.withLock { $0 }) }
        }

        func pass(seconds: Double) {
            unixTime.withLock { $0 += seconds }
        }
    }

    private let folder: TemporaryFolder
    private let clock = HandClock()
    private let screens: Screens

    init() throws {
        folder = try TemporaryFolder()
        screens = try Screens(of: Household(folder: folder.data, clock: clock.wallClock, log: LogLines().log))
    }

    @discardableResult
    private func pair(_ code: String, from address: String = "phone") throws -> String {
        try screens.pair(Screens.Pair(code: code, screenName: "Phone", address: address))
    }

    private func guessWrongly(times: Int, from address: String) {
        for _ in 0..<times {
            #expect(throws: Screens.PairingError.wrongCode) { try pair("wrong", from: address) }
        }
    }

    @Test func aCodePairsOneScreen() throws {
        let code = try screens.pairingCode()
        let token = try pair(code)
        #expect(throws: Screens.PairingError.wrongCode) { try pair(code) }
        #expect(try screens.paired().map(\.name) == ["Phone"])
        #expect(try screens.screen(withToken: token, overHTTPS: false) == screens.paired().first?.id)
        #expect(try screens.screen(withToken: "", overHTTPS: false) == nil)
    }

    @Test func aCodeIsShownAgainAndLastsTenMinutes() throws {
        let code = try screens.pairingCode()
        clock.pass(seconds: 299)
        #expect(try screens.pairingCode() == code)
        clock.pass(seconds: 301)
        #expect(throws: Screens.PairingError.wrongCode) { try pair(code) }
    }

    @Test func aCodeStillPairsOnceANewerOneIsShown() throws {
        let code = try screens.pairingCode()
        clock.pass(seconds: 599)
        _ = try screens.pairingCode()
        #expect(throws: Never.self) { try pair(code) }
    }

    @Test func aRevokedScreenIsOutUntilThatIsUndone() throws {
        let token = try pair(screens.pairingCode())
        let id = try #require(try screens.screen(withToken: token, overHTTPS: false))
        try screens.setRevoked(true, id)
        #expect(try screens.screen(withToken: token, overHTTPS: false) == nil)
        #expect(try screens.paired() == [])
        try screens.setRevoked(false, id)
        #expect(try screens.screen(withToken: token, overHTTPS: false) == id)
    }

    @Test func fiveWrongGuessesShutOutThatAddressAlone() throws {
        let code = try screens.pairingCode()
        guessWrongly(times: 5, from: "phone")
        #expect(throws: Screens.PairingError.tooManyGuesses) { try pair(code, from: "phone") }
        #expect(throws: Never.self) { try pair(code, from: "tablet") }
    }

    @Test func twentyWrongGuessesShutOutEveryoneForTenMinutes() throws {
        for address in ["a", "b", "c", "d"] {
            guessWrongly(times: 5, from: address)
        }
        clock.pass(seconds: 599)
        let code = try screens.pairingCode()
        #expect(throws: Screens.PairingError.tooManyGuesses) { try pair(code) }
        clock.pass(seconds: 1)
        #expect(throws: Never.self) { try pair(code) }
    }

    @Test func aRevokedScreenCannotPairWithAnyCodeThatItWasShown() throws {
        let token = try pair(screens.pairingCode())
        let id = try #require(try screens.screen(withToken: token, overHTTPS: false))
        let older = try screens.pairingCode()
        clock.pass(seconds: 400)
        let newer = try screens.pairingCode()

        try screens.setRevoked(true, id)
        #expect(throws: Screens.PairingError.wrongCode) { try pair(older) }
        #expect(throws: Screens.PairingError.wrongCode) { try pair(newer) }
        #expect(throws: Never.self) { try pair(screens.pairingCode()) }
    }
}
