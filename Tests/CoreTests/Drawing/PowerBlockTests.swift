import Activities
import Plots
import Quantities
import Testing

struct PowerBlockTests {
    @Test func stepsLieEndToEndAndAnOpenOneIsTwoMinutesWide() {
        let blocks = PowerBlock.row(
            [
                PowerBlock.Outline(seconds: 60, from: Watts(100), to: Watts(200)),
                PowerBlock.Outline(seconds: nil, from: Watts(150), to: nil),
                PowerBlock.Outline(seconds: 30, from: nil, to: nil),
            ],
            startingAt: 10
        )
        #expect(blocks.map(\.start) == [10, 70, 190])
        #expect(blocks.map(\.end) == [70, 190, 220])
        #expect(blocks.map(\.target?.from) == [100, 150, nil])
        #expect(blocks.map(\.target?.to) == [200, 150, nil])
    }

    @Test(
        arguments: [
            ([200, 200, 200, 200, 200, 200], [0]),
            ([100, 105, 111, 116, 121, 127], [0]),
            ([200, 200, 200, 220, 220, 220], [0, 3]),
            ([100, 105, 110, 90, 95, 100], [0, 3]),
        ] as [([Int], [Double])]
    )
    func recordedStepIsCutOnlyWhereItsTargetJumps(targets: [Int], starts: [Double]) {
        let samples = targets.enumerated().map { second, watts in
            Sample([.time: second, .targetPower: watts, .lap: 0, .step: 0])
        }
        #expect(PowerBlock.recorded(Recording(samples)).map(\.start) == starts)
    }

    @Test func rideWithoutAWorkoutHasNoBlocks() {
        let recording = Recording([Sample([.time: 0, .power: 200]), Sample([.time: 1, .power: 200])])
        #expect(PowerBlock.recorded(recording).isEmpty)
    }
}
