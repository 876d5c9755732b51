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
        ],
        action: logSets
    )

    static let strengthExport = Command(
        name: "strength export",
        operands: ["[OUT]"],
        summary: "Write every set as CSV",
        action: exportSets
    )
}

private func showToday(_ arguments: Arguments) throws {
    let strength = try arguments.logbook().strength
    let now = ThisSystem.clock.now
    let report = try StrengthDayReport(
        day: now.day,
        agenda: strength.agenda(now: now),
        sets: strength.dayLog(now.day).sets
    )
    arguments.report(json: report.json, text: report.text)
}

private func logSets(_ arguments: Arguments) throws {
    let strength = try arguments.logbook(addingPerson: true).strength
    let step = try step(named: arguments.operand(0), plan: strength.routine.plan)
    let day = try arguments["date"].map { try Day(typed: $0) }
    let side = try arguments["side"].map { try LoggedSet.Side(typed: $0.lowercased(), for: "side") }
    let now = ThisSystem.clock.now

    let commands = try arguments.operands.dropFirst().map { typed in
        let amount = try TypedNumber.amount(isTimed: step.isHold).readWhole(typed)
        let entry = SetEntry(amount: amount, side: side, isWarmUp: arguments.has("warm-up"))
        var command = LogSet(step, entry, timing: .now(now))
        command.day = day
        return command
    }
    let sets = try strength.log(commands)
    let amounts = sets.map { String($0.amount) }.joined(separator: ", ")
    arguments.report(json: sets.map(\.json).json, text: "Logged \(Catalogue.english.name(step)): \(amounts).")
}

/// A ladder's name stands for the step that the person is on.
private func step(named name: String, plan: StrengthPlan?) throws -> LadderStep {
    if let ladder = Ladder(rawValue: name.lowercased()) {
        guard let plan else {
            throw Problem(
                "There is no routine yet to say which step you are on. Name one, such as \(ladder.rawValue)-5."
            )
        }
        return plan.rung(ladder).step
    }
    guard let step = LadderStep(named: name) else {
        throw Problem("\"\(name.singleLine)\" is no exercise. Name a step, such as push-up-5 or \"Full push-up\".")
    }
    return step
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
