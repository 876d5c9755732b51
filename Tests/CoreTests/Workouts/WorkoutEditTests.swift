import Quantities
import Testing
import Workouts

struct WorkoutEditTests {
    struct Case: Sendable {
        let edit: WorkoutEdit
        let path: [Int]
        /// The lines of the text afterwards, without the empty ones.
        let lines: [String]
        let selection: [Int]
    }

    private static let ftp = Watts(200)
    private static let text = "- 5m 60%\n> 1m Hello\n\n2x\n- 1m 100%\n- 1m 50%"
    private static let opening = ["- 5m 60%", "> 1m Hello"]
    private static let intervals = ["2x", "- 1m 100%", "- 1m 50%"]

    private static let cases: [Case] = [
        Case(edit: .remove, path: [0], lines: intervals, selection: [0]),
        Case(edit: .remove, path: [1, 0], lines: opening + ["2x", "- 1m 50%"], selection: [1, 0]),
        Case(edit: .remove, path: [7], lines: opening + intervals, selection: [7]),
        Case(edit: .duplicate, path: [0], lines: opening + opening + intervals, selection: [0]),
        Case(edit: .shift(by: 1), path: [0], lines: intervals + opening, selection: [1]),
        Case(edit: .shift(by: 1), path: [1, 0], lines: opening + ["2x", "- 1m 50%", "- 1m 100%"], selection: [1, 1]),
        Case(edit: .shift(by: -1), path: [1, 0], lines: intervals + opening, selection: [0, 0]),
        Case(edit: .resize(bySeconds: -1000), path: [0], lines: ["- 5s 60%"] + intervals, selection: [0]),
        Case(edit: .insert(.steady, at: -4), path: [], lines: ["- 5m 75%"] + opening + intervals, selection: [0]),
        Case(
            edit: .changeRepeats(by: -1),
            path: [1, 0],
            lines: opening + ["- 1m 100% interval", "- 1m 50% recovery"],
            selection: [1, 0]
        ),
    ]

    @Test(arguments: cases)
    func anEditChangesItsBlockAndTheSelectionFollows(_ example: Case) throws {
        var workout = try Workout(typed: Self.text)
        let selection = workout.apply(example.edit, at: example.path, ftp: Self.ftp)
        let linesBelowName = workout.text.split(separator: "\n").dropFirst().map(String.init)
        #expect(linesBelowName == example.lines)
        #expect(selection == example.selection)
    }

    private static let raisedTargets: [(String, Target)] = [
        ("60%", Target(.ftp, 0.7, to: 0)),
        ("300w", Target(.watts, 320, to: 100)),
        ("slope 3%", Target(.grade, 5, to: -17)),
    ]

    @Test(arguments: raisedTargets)
    func eachEndOfATargetMovesInItsOwnUnit(typed: String, raised: Target) throws {
        var workout = try Workout(typed: "- 1m \(typed)")
        _ = workout.apply(.raise(from: 0.1, to: -1), at: [0], ftp: Self.ftp)
        #expect(workout.blocks.steps.map(\.target) == [raised])
    }

    @Test func editsKeepRepeatsAndCarryCues() throws {
        var workout = try Workout(typed: Self.text)
        let edits: [(edit: WorkoutEdit, path: [Int])] = [
            (.raise(from: 0.1, to: 0.1), [1, 0]),
            (.resize(bySeconds: 30), [1, 1]),
            (.changeRepeats(by: 1), [1, 0]),
            (.move(to: 0), [1, 0]),
            (.shift(by: 1), [0, 0]),
            (.insert(.freeRide, at: 9), []),
        ]
        for (edit, path) in edits {
            _ = workout.apply(edit, at: path, ftp: Self.ftp)
        }
        #expect(workout.text == "Name: \n\n3x\n- 1m30s 50%\n- 1m 110%\n\n- 5m 60%\n> 1m Hello\n- 5m freeride\n")
    }
}
