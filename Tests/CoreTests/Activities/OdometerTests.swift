import Activities
import Quantities
import Testing

@Suite struct OdometerTests {
    /// In metres, a second apart.
    private static let odometers: [(read: [Int], gained: [Int?])] = [
        ([8, 16, 24], [8, 16, 24]),
        ([42_000, 42_010, 42_020], [0, 10, 20]),
        ([200, 210, 5, 15], [0, 10, 15, 25]),
        ([200, 210, 0, 10], [0, 10, nil, 20]),
        ([200, 210, 3, 230], [0, 10, nil, 30]),
        ([10, 20, 90_000, 40], [10, 20, nil, 40]),
        ([10, 20, 90_000, 90_010], [10, 20, 20, 30]),
        ([500, 510, 508, 509], [0, 10, nil, nil]),
    ]

    @Test(arguments: odometers)
    func distanceIsWhatTheOdometerGained(read: [Int], gained: [Int?]) throws {
        var fit = RawFIT()
        for (second, metres) in read.enumerated() {
            fit.add(.record, .at(second), .uint32(5, metres * 100))
        }
        let metres = try fit.activity.values(of: .centimetres).map { $0.map { $0 / 100 } }
        #expect(metres == gained)
    }

    @Test func aSpikeAfterALongStandIsABadReading() throws {
        let track = MadeTCX.track(0...300) { MadeTCX.metres($0 == 290 ? 20_000 : min($0, 10) * 10) }
        #expect(try MadeTCX.activity(MadeTCX.lap(at: 0, seconds: 300, track)).summary.metres == 100)
    }

    @Test func longRunOfZerosIsNoRestart() throws {
        let track = MadeTCX.track(0...100) { MadeTCX.metres((40..<70).contains($0) ? 0 : $0 * 10) }
        #expect(try MadeTCX.activity(MadeTCX.lap(at: 0, seconds: 100, track)).summary.metres == 1000)
    }

    @Test(arguments: [1000, 600])
    func statedTotalSaysWhetherALateFirstReadingCounts(stated: Int) throws {
        let track = MadeTCX.track([40, 70, 100]) { MadeTCX.metres($0 * 10) }
        let activity = try MadeTCX.activity(MadeTCX.lap(at: 0, seconds: 100, metres: stated, track))
        #expect(activity.summary.metres == Double(stated))
    }

    @Test(arguments: ["", "<DistanceMeters>0</DistanceMeters>"])
    func tcxLapsServeWherePointsHaveNoDistance(reading: String) throws {
        let activity = try MadeTCX.activity(
            MadeTCX.lap(at: 0, seconds: 10, metres: 90, MadeTCX.track(0..<10) { _ in reading }),
            MadeTCX.lap(at: 10, seconds: 10, metres: 70, MadeTCX.track(10..<20) { _ in reading })
        )
        #expect(activity.summary.metres == 160)
    }

    @Test func fitLapsServeWhereTheSessionHasNoDistance() throws {
        var fit = RawFIT()
        fit.add(.record, .at(0), .power(200))
        fit.add(.lap, .uint32(9, 9000))
        fit.add(.lap, .uint32(9, 7000))
        fit.addSession(timerSeconds: 1)
        #expect(try fit.activity.summary.metres == 160)
    }

    @Test func eachRecordsOwnMetresAreNoOdometer() throws {
        let track = MadeTCX.track(0..<60) { MadeTCX.metres(5 + $0 % 2) }
        #expect(try MadeTCX.activity(MadeTCX.lap(at: 0, seconds: 60, metres: 330, track)).summary.metres == 330)
    }
}
