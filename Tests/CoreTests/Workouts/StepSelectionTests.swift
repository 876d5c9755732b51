import Testing
import Workouts

struct StepSelectionTests {
    /// Its steps are at 0, 1.0, 1.1 and 2.
    private let workout: Workout = {
        let step = Block.step(Step(.freeRide, seconds: 60))
        return Workout(name: "Repeats", blocks: [step, .repeating(times: 3, blocks: [step, step]), step])
    }()

    @Test(
        arguments: [
            ([], []),
            ([1, 1], [1, 1]),
            ([1], [1, 0]),
            ([1, 2], [1, 1]),
            ([0, 1], [0]),
            ([7], [2]),
            ([-1], []),
        ] as [([Int], [Int])]
    )
    func selectionFallsOnTheNearestStep(wanted: [Int], selected: [Int]) {
        #expect(StepSelection(nearest: wanted, in: workout).path == selected)
    }

    @Test func nextPassesThroughARepeatOnceAndStopsAtTheEnd() {
        var selection = StepSelection(nearest: [], in: workout)
        for expected in [[0], [1, 0], [1, 1], [2], [2]] {
            selection.selectNext()
            #expect(selection.path == expected)
        }
    }

    @Test func previousPassesThroughARepeatOnceAndStopsAtTheStart() {
        var selection = StepSelection(nearest: [2], in: workout)
        for expected in [[1, 1], [1, 0], [0], [0]] {
            selection.selectPrevious()
            #expect(selection.path == expected)
        }
    }

    @Test func emptyWorkoutHasNothingToSelect() {
        var selection = StepSelection(nearest: [0], in: Workout(name: "Empty", blocks: []))
        selection.selectNext()
        #expect(selection.path.isEmpty)
    }
}
