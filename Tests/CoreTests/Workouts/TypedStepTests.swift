import Quantities
import Testing
import Workouts

@Suite struct TypedStepTests {
    private func line(of written: String, after edit: (TypedStep) throws -> WorkoutEdit) throws -> String {
        var workout = WorkoutText("- \(written)").workout
        let step = try #require(workout.step(at: [0]))
        _ = try workout.apply(edit(TypedStep(step, in: .cycling)), at: [0], ftp: Watts(200))
        return String(try #require(workout.text.split(separator: "\n").last).dropFirst(2))
    }

    @Test(arguments: [("12:30", "12m30s 75%"), ("45 s", "45s 75%"), ("1h 5m", "1h5m 75%"), ("500mtr", "500mtr 75%")])
    func aLengthIsTyped(typed: String, result: String) throws {
        #expect(try line(of: "5m 75%") { try $0.edit(length: typed) } == result)
    }

    @Test(arguments: [
        ("5m 75%", "105", "5m 105%"), ("5m 200w", "250", "5m 250w"), ("5m 75%", "250 W", "5m 250w"),
        ("5m 75%", "50-80", "5m ramp 50-80%"), ("5m freeride", "88,5", "5m 88.5%"), ("5m 75%", "140bpm", "5m 140bpm"),
        ("5m slope 4%", "6", "5m slope 6%"),
    ])
    func aTargetIsTyped(written: String, typed: String, result: String) throws {
        #expect(try line(of: written) { try $0.edit(target: typed) } == result)
    }

    @Test(arguments: ["", "30", "soon", "0s", "99h"])
    func aLengthThatIsNoneIsRefused(typed: String) {
        #expect(throws: Problem.self) { try line(of: "5m 75%") { try $0.edit(length: typed) } }
    }

    @Test(arguments: ["", "hard", "250", "5000w", "-5", "75% 80%"])
    func aTargetThatIsNoneIsRefused(typed: String) {
        #expect(throws: Problem.self) { try line(of: "5m 75%") { try $0.edit(target: typed) } }
    }

    @Test(arguments: ["90s ramp 50-75%", "500mtr 1:45/1000m", "1h 85% LTHR", "5m ramp slope 2-4%"])
    func whatAFieldShowsCanBeTypedBack(written: String) throws {
        let unchanged = try line(of: written) { _ in .changeRepeats(by: 0) }
        #expect(try line(of: written) { try $0.edit(length: $0.length) } == unchanged)
        #expect(try line(of: written) { try $0.edit(target: $0.target) } == unchanged)
    }
}
