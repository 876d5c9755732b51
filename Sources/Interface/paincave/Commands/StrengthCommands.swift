import Exchange
import Logbook
import Quantities
import Strength
import TextFormats
import TrainingStore

extension Command {
    static let strengthToday = Command(name: "strength today", summary: "Show today's exercises and the sets done") {
        arguments in
        let (logbook, today, words) = try (arguments.logbook(), LocalTime.now.day, Catalogue.english)
        let sets = try logbook.sets(on: today)
        let lines = (logbook.strengthPlan.map { plan in plan[today.weekday].map(plan.rung) } ?? []).map { rung in
            "\(rung.exercise.id)\t\(words.name(rung.exercise))\t\(words.target(rung))\t\(rung.setsDone(in: sets)) of \(rung.target.sets) done"
        }
        let nothing =
            logbook.strengthPlan == nil
            ? "There is no routine yet. Make one on the Strength page." : "Today is a rest day."
        let json = try logbook.strengthJSON(on: today)
        let done =
            sets.isEmpty
            ? ""
            : "\nLogged today: " + sets.map { "\($0.name(in: words).singleLine) \($0.amount)" }.joined(separator: ", ")
        arguments.report(json, (lines.isEmpty ? nothing : lines.joined(separator: "\n")) + done)
    }

    static let strengthLog = Command(
        name: "strength log", operands: ["EXERCISE", "REPS..."],
        summary: "Log sets of an exercise (push-up-5, \"Full push-up\", or push-up for your step)",
        options: [
            Option("date", "DAY", "Another day than today, like 2026-12-31"),
            Option("side", "left|right", "For a one-sided exercise"),
            Option("warm-up", "These are warm-up sets"),
        ]
    ) { arguments in
        let (logbook, name) = try (arguments.logbook(addingPerson: true), arguments.operand(0))
        let ladder = Ladder(rawValue: name.lowercased())
        if let ladder, logbook.strengthPlan == nil {
            throw Problem(
                "There is no routine yet to say which step you are on. Name one, such as \(ladder.rawValue)-5.")
        }
        guard let exercise = ladder.flatMap({ logbook.strengthPlan?.rung($0).exercise }) ?? Exercise(named: name)
        else {
            throw Problem("\"\(name.singleLine)\" is no exercise. Name a step, such as push-up-5 or \"Full push-up\".")
        }
        let common = [
            ("day", arguments["date"] ?? ""), ("side", arguments["side"]?.lowercased() ?? ""),
            ("warm_up", arguments.has("warm-up") ? "yes" : ""),
        ]
        let sets = try arguments.operands.dropFirst().map {
            try logbook.newSet(Fields(common + [("amount", $0)]), of: exercise, now: .now)
        }
        try logbook.store.transaction { for set in sets { try logbook.store.add(set, for: logbook.person.id) } }
        arguments.report(
            sets.json,
            "Logged \(Catalogue.english.name(exercise)): \(sets.map { String($0.amount) }.joined(separator: ", ")).")
    }

    static let strengthExport = Command(name: "strength export", operands: ["[OUT]"], summary: "Write every set as CSV")
    { arguments in
        let logbook = try arguments.logbook()
        let (file, sets) = try (logbook.exportSets(), logbook.store.sets(for: logbook.person.id))
        guard let path = arguments.operands.first else {
            return arguments.report(sets.json, String(decoding: file.bytes.dropLast(2), as: UTF8.self))
        }
        try file.write(to: path)
        arguments.report(
            ["kind": "export", "path": path, "sets": sets.count, "warnings": [String]()],
            "Wrote \(sets.count) sets to \(path.singleLine).")
    }
}
