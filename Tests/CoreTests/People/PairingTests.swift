import People
import Testing

@Suite struct PairingTests {
    private func limit(afterMissesFrom addresses: [String]) -> GuessLimit {
        var limit = GuessLimit()
        for address in addresses {
            limit.noteMiss(from: address, at: 1000)
        }
        return limit
    }

    @Test(
        arguments: [
            (4, "phone", 1000, true),
            (5, "phone", 1000, false),
            (5, "tablet", 1000, true),
            (5, "phone", 1599, false),
            (5, "phone", 1600, true),
        ] as [(Int, String, Int, Bool)]
    )
    func fiveMissesStopAnAddressForTenMinutes(misses: Int, guesser: String, time: Int, isAllowed: Bool) {
        var limit = limit(afterMissesFrom: Array(repeating: "phone", count: misses))
        let allows = limit.allowsGuess(from: guesser, at: time)
        #expect(allows == isAllowed)
    }

    @Test(arguments: [(19, true), (20, false)])
    func twentyMissesStopEveryone(misses: Int, isAllowed: Bool) {
        var limit = limit(afterMissesFrom: (0..<misses).map { "screen \($0)" })
        let allows = limit.allowsGuess(from: "newcomer", at: 1000)
        #expect(allows == isAllowed)
    }

    @Test func aCodeIsSixDigits() {
        let code = PairingCode.random()
        #expect(code.count == 6)
        #expect(code.allSatisfy { "0123456789".contains($0) })
    }
}
