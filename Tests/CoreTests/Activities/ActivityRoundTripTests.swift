import Activities
import Physiology
import Quantities
import TestSupport
import Testing

private let endings = ActivityFormat.written.map(\.ending)

@Suite struct ActivityRoundTripTests {
    private func exportedAndImported(_ activity: Activity, as ending: String) throws -> Activity {
        try MadeActivity.read(MadeActivity.write(activity, as: ending), named: ending).activity()
    }

    @Test(arguments: endings)
    func samplesPausesAndLapsComeBack(ending: String) throws {
        let original = MadeActivity.short
        let copy = try exportedAndImported(original, as: ending)
        #expect(copy.header.start == original.header.start)
        #expect(copy.recording.samples.map(\.values) == original.recording.samples.map(\.values))
    }

    @Test(arguments: ["fit", "tcx"])
    func distanceThatIsOnlyStatedComesBack(ending: String) throws {
        var activity = MadeActivity.steady(0..<60)
        activity.header.stated.metres = 480
        #expect(try exportedAndImported(activity, as: ending).summary.metres == 480)
    }

    @Test(arguments: endings, [Origin.simulated, .replay])
    func pretendRideStaysOne(ending: String, origin: Origin) throws {
        let activity = MadeActivity.steady(0..<2, watts: 200, origin: origin)
        #expect(try exportedAndImported(activity, as: ending).header.origin == origin)
    }

    @Test(arguments: endings, [false, true])
    func estimatedPowerStaysEstimated(ending: String, isEstimated: Bool) throws {
        var activity = MadeActivity.steady(0..<2, watts: 200, origin: .live)
        activity.header.hasEstimatedPower = isEstimated
        let header = try exportedAndImported(activity, as: ending).header
        #expect(header.hasEstimatedPower == isEstimated)
        #expect(header.origin == .imported)
    }

    @Test(arguments: endings)
    func mutatedFileIsRefusedOrStaysWithinTheLimits(ending: String) throws {
        var random = SeededRandom(seed: 5)
        let bytes = try MadeActivity.write(MadeActivity.short, as: ending)
        var filesRead = 0
        for _ in 0..<200 {
            let mutated = bytes.mutated(using: &random)
            guard let activity = try? MadeActivity.read(mutated, named: ending).activity() else { continue }
            filesRead += 1
            #expect(activity.recording.count <= Recording.mostSeconds)
            #expect((activity.summary.maxPower ?? 0) <= PowerSeries.humanLimit)
        }
        #expect(filesRead > 10)
    }
}
