import Quantities
import TestSupport
import Testing
import Workouts

struct WorkoutFileTests {
    @Test(arguments: [("Over unders v1.2.TXT", "Over unders v1.2"), (" .txt", "Workout")])
    func aWorkoutWithNoNameTakesItsFiles(fileName: String, name: String) throws {
        #expect(try WorkoutFile.read(text: "- 1m 50%", fileName: fileName).workout.name == name)
    }

    @Test func anXMLFileIsTakenForZwifts() {
        #expect(WorkoutFormat.of(ending: "xml")?.ending == "zwo")
    }

    @Test func textIsDecodedByTheCallerIfItCan() throws {
        let file = try WorkoutFile.read([0xFF], fileName: "a.txt") { () throws(Problem) in "Name: Café\n- 1m 50%" }
        #expect(file.workout.name == "Café")
    }

    @Test(arguments: [
        ("a.pdf", "- 1m 50%", "A workout's name ends in .zwo, .erg, .mrc, .fit or .txt."),
        ("a.txt", "", "The file is empty. Download or save it again."),
        ("a.txt", "Only words.", "It has no steps to ride."),
        (
            "a.txt", "2x\n- 25h 50%",
            "Line 2: It lasts more than 48 hours. Check its durations: 500m is minutes, and 500mtr metres."
        ),
    ])
    func aRefusalSaysWhy(fileName: String, text: String, reason: String) {
        #expect(refusal { try WorkoutFile.read(text: text, fileName: fileName) } == reason)
    }

    @Test func aHugeFileIsRefusedUnread() {
        let bytes = [UInt8](repeating: 0, count: 2_000_001)
        #expect(refusal { try WorkoutFile.read(bytes, fileName: "a.zwo") } == "It is over 2 MB, too big for a workout.")
    }

    private static let unsoundBlocks: [Block] = [
        .step(Step(.steady, seconds: 0)),
        .step(Step(.steady, seconds: .nan)),
        .step(Step(.steady, seconds: 60, target: Target(.watts, 100, to: 4001))),
        .step(Step(.steady, seconds: 60, cadence: 9...90)),
        .repeating(times: 2, blocks: []),
        .repeating(times: 0, blocks: [.step(Step(.freeRide, seconds: 1))]),
        .repeating(times: .max, blocks: [.repeating(times: .max, blocks: [.step(Step(.freeRide, seconds: nil))])]),
    ]

    @Test(arguments: unsoundBlocks)
    func aBlockBeyondTheLimitsIsRefused(block: Block) {
        let workout = Workout(name: "A", blocks: [.step(Step(.freeRide, seconds: 60)), block])
        #expect(throws: Problem.self) { try workout.checkLimits() }
    }

    @Test(arguments: ["0.001", "0.5"])
    func aStepOfUnderASecondIsRefused(seconds: String) {
        let blocks = "<SteadyState Duration='60' Power='1'/><SteadyState Duration='\(seconds)' Power='1'/>"
        let zwo = "<workout_file><workout>\(blocks)</workout></workout_file>"
        let typed = "- 1m 50%\n- \(seconds)s 100%"
        #expect(refusal { try WorkoutFile.read(text: zwo, fileName: "a.zwo") }?.contains("under a second") == true)
        #expect(WorkoutText(typed).faults.map(\.message) == ["a step lasts from a second to 48 hours."])
    }
}
