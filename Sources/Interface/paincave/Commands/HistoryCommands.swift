import Activities
import Exchange
import Logbook
import Quantities
import Routes
import TextFormats
import WebApp

extension Command {
    static let importFiles = Command(
        name: "import",
        operands: ["PATH..."],
        summary: "Bring in files, folders and archives",
        options: [Option("around", "LAT,LON", help: "The middle of the part to keep of a large map")],
        action: runImport
    )

    static let undoImport = Command(
        name: "undo-import",
        operands: ["[ID]"],
        summary: "Take back all that the last import added, or the one with that id",
        action: undoAnImport
    )

    static let history = Command(name: "history", summary: "List activities, newest first", action: listActivities)

    static let export = Command(
        name: "export",
        operands: ["ID|last|all", "OUT"],
        summary: "Write an activity as .fit, .tcx or .csv, its capture as .jsonl, or all as .zip",
        action: runExport
    )
}

private func runImport(_ arguments: Arguments) throws {
    var command = ImportFiles(arguments.operands.map(ThisSystem.file))
    command.mapCentre = try arguments["around"].map(mapCentre)
    let run = try arguments.logbook(addingPerson: true).importFiles(command) { filesRead in
        if Console.isTerminal {
            Console.note("\(filesRead) files read…\r", terminator: "")
        }
    }
    if Console.isTerminal {
        Console.note(Console.clearToEndOfLine, terminator: "")
    }
    let report = run.report
    Console.warn(report.warnings)
    arguments.report(json: run.json, text: report.sentence)
    guard report.failures.isEmpty else { throw Problem(report.failures.joined(separator: "\npaincave: ")) }
}

private func undoAnImport(_ arguments: Arguments) throws {
    let logbook = try arguments.logbook()
    guard let id = try arguments.operands.first.map(ImportID.init(rawValue:)) ?? logbook.pastImports.lastNotUndone()
    else {
        throw Problem("\(logbook.person.name) has no import to undo.")
    }

    let entry = try logbook.pastImports.setUndone(true, id)
    arguments.report(
        json: ["kind": "undone_import", "id": id, "activities": entry.activityCount, "warnings": [String]()],
        text: "Took back \(entry.contents) from \(entry.name). Import it again to get them back."
    )
}

private func mapCentre(typed text: String) throws -> Coordinate {
    let degrees = text.split(separator: ",").map { Double(typed: $0) }
    guard degrees.count == 2, let centre = Coordinate(latitude: degrees[0], longitude: degrees[1]) else {
        throw WrongUsage("Write --around as degrees, such as 60.17,24.94.")
    }
    return centre
}

private func listActivities(_ arguments: Arguments) throws {
    let entries = try arguments.logbook().history.activities()
    arguments.report(
        json: entries.map(\.json).json,
        text: entries.isEmpty ? "Nothing yet. Ride, or import something." : entries.map(\.line).joined(separator: "\n")
    )
}

private func runExport(_ arguments: Arguments) throws {
    let logbook = try arguments.logbook()
    let path = arguments.operand(1)
    let json: JSON
    switch arguments.operand(0) {
    case "all": json = try exportEverything(of: logbook, to: path)
    case let name: json = try export(activity(named: name, in: logbook), of: logbook, to: path)
    }
    arguments.report(json: json, text: "Wrote \(path.singleLine).")
}

/// By its id, or "last". A refusal names the person, because the usual slip is a forgotten --person.
private func activity(named name: String, in logbook: Logbook) throws -> ActivityEntry {
    let history = "\(logbook.person.name)'s history"
    do {
        return try name == "last" ? logbook.history.latestEntry() : logbook.history.entry(ActivityID(rawValue: name))
    } catch NotFound.latestActivity {
        throw Problem("\(history) is empty. Ride or import something first.")
    } catch NotFound.activity {
        throw Problem("There is no activity \"\(name.singleLine)\" in \(history). \"paincave history\" lists them.")
    }
}

private func export(_ entry: ActivityEntry, of logbook: Logbook, to path: String) throws -> JSON {
    let file = try Exports(logbook).activity(entry.id, ending: FileName(path).ending)
    try file.write(to: path)
    return entry.json.merging(["path": path])
}

private func exportEverything(of logbook: Logbook, to path: String) throws -> JSON {
    guard FileName(path).ending == "zip" else {
        throw WrongUsage("Everything goes into one zip file: paincave export all training.zip")
    }
    StopSignals.leaveNothingBehind()
    let tally = try Exports(logbook).writeEverything(to: path, archiver: ThisSystem.archiver)
    for warning in tally.warnings {
        Console.note(warning)
    }
    return ["kind": "export", "path": path, "activities": tally.activities, "warnings": tally.warnings]
}
