import Strength
import Testing

@testable import Mannequin

@Suite struct MannequinTests {
    /// One test runs all the checks, so that each movement is solved once.
    @Test(arguments: LadderStep.all.map(\.id))
    func everyFrameIsOneThatAPersonCouldHold(id: String) throws {
        let movement = try Movement.of(#require(LadderStep(id: id)))
        let firstFaults = Array(Playthrough(of: movement).faults.prefix(4))
        #expect(firstFaults == [])
    }
}
