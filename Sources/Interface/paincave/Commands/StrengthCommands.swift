import Exchange
import Logbook
import Quantities
import Strength
import TextFormats
import WebApp

extension Command {
    static let strengthToday = Command(
        name: "strength today",
        summary: "Show today's exercises and the sets done",
        action: showToday
    )

    static let strengthLog = Command(
        name: "strength log",
        operands: ["EXERCISE", "REPS..."],
        summary: "Log sets of an exercise (push-up-5, \"Full push-up\", or push-up for your step)",
        options: [
            Option("date", "DAY", help: "Another day than today, like 2026-12-31"),
            Option("side", "left|right", help: "For a one-sided exercise"),
            Option("warm-up", help: "These are warm-up sets"),
            Option("weight", "KG", help: "Added weight, or help if negative. Pounds for a person who uses them"),
        ],
        action: logSets
    )

    static let strengthAdd = Command(
        name: "strength add",
        operands: ["NAME"],
        summary: "Make an exercise of your own",
        options: [
            Option("timed", help: "It is counted in seconds"),
            Option("one-sided", help: "It works one arm or leg at a time"),
        ],
        action: addExercise
    )

    static let strengthHistory = Command(
        name: "strength history",
        operands: ["EXERCISE"],
        summary: "Show an exercise's workouts and records",
        action: showHistory
    )

    static let strengthExport = Command(
        name: "strength export",
        operands: ["[OUT]"],
        summary: "Write every set as CSV",
        action: exportSets
    )
}

private func showToday(_ arguments: Arguments) throws {
    let logbook = try arguments.logbook()
    let strength = logbook.strength
    let now = ThisSystem.clock.now
    let report = try StrengthDayReport(
        day: now.day,
        agenda: strength.workout.agenda(now: now),
        sets: strength.dayLog(now.day).sets,
        setWords: SetWords(units: logbook.person.units)
    )
    arguments.report(json: report.json, text: report.text)
}

private func logSets(_ arguments: Arguments) throws {
    let logbook = try arguments.logbook(addingPerson: true)
    let exercise = try logbook.strength.exercises.exercise(named: arguments.operand(0))
    let day = try arguments["date"].map { try Day(typed: $0) }
    let side = try arguments["side"].map { try LoggedSet.Side(typed: $0.lowercased(), for: "side") }
    let weight = try arguments["weight"].map { try AddedWeight(typed: $0, in: logbook.person.units) }
    let now = ThisSystem.clock.now

    let commands = try arguments.operands.dropFirst().map { typed in
        let amount = try TypedNumber.amount(isTimed: exercise.isTimed).readWhole(typed)
        var entry = SetEntry(amount: amount, side: side, isWarmUp: arguments.has("warm-up"))
        entry.weight = weight
        var command = LogSet(exercise, entry, timing: .now(now))
        command.day = day
        return command
    }
    let sets = try logbook.strength.log(commands)
    let done = SetWords(units: logbook.person.units).list(sets)
    var text = "Logged \(Catalogue.english.name(exercise)): \(done)."
    if let most = sets.map(\.amount).max(), most > LoggedSet.amountToDoubtAbove(isTimed: exercise.isTimed) {
        text += " \(most) is a lot for one set. If it is a slip, correct it in the journal."
    }
    arguments.report(json: sets.map(\.json).json, text: text)
}

private func addExercise(_ arguments: Arguments) throws {
    let draft = ExerciseDraft(
        name: arguments.operand(0),
        isTimed: arguments.has("timed"),
        isPerSide: arguments.has("one-sided")
    )
    let exercise = try arguments.logbook(addingPerson: true).strength.exercises.add(draft)
    arguments.report(json: exercise.json, text: "\(Catalogue.english.name(exercise)) is ready to log.")
}

private func showHistory(_ arguments: Arguments) throws {
    let logbook = try arguments.logbook()
    let exercise = try logbook.strength.exercises.exercise(named: arguments.operand(0))
    let report = try ExerciseHistoryReport(
        exercise: exercise,
        sets: logbook.strength.journal.sets(of: exercise.id),
        units: logbook.person.units
    )
    arguments.report(json: report.json, text: report.text)
}

private func exportSets(_ arguments: Arguments) throws {
    let sets = try arguments.logbook().strength.allSets()
    let file = OutputFile(sets)
    guard let path = arguments.operands.first else {
        // Printing adds a line ending of its own.
        let withoutLastLineEnding = file.bytes.dropLast("\r\n".utf8.count)
        arguments.report(json: sets.map(\.json).json, text: String(decoding: withoutLastLineEnding, as: UTF8.self))
        return
    }
    try file.write(to: path)
    arguments.report(
        json: ["kind": "export", "path": path, "sets": sets.count, "warnings": [String]()],
        text: "Wrote \(sets.count) sets to \(path.singleLine)."
    )
}
