import Activities
import Exchange
import Logbook
import Quantities
import Routes
import TextFormats
import TrainingStore

extension Command {
    static let inspect = Command(
        name: "inspect", operands: ["FILE"], summary: "Describe any supported file, and store nothing",
        options: [Option("ftp", "W", "Work out watts and load for this FTP")]
    ) { arguments in
        let (ftp, document) = try (arguments.ftp(), Document(InputFile(path: arguments.operand(0))))
        for warning in document.warnings { Console.note("Warning: \(warning)") }
        arguments.report(document.json(ftp: ftp), document.text(ftp: ftp))
    }

    static let convert = Command(
        name: "convert", operands: ["IN", "OUT"],
        summary: "Convert a workout or an activity to the format of OUT's ending",
        options: [Option("ftp", "W", "For turning shares of FTP into watts, or back (200)")]
    ) { arguments in
        let (ftp, input, path) = try (arguments.ftp(), InputFile(path: arguments.operand(0)), arguments.operand(1))
        let document = try Document(input)
        let (bytes, losses) = try input.naming { try document.converted(to: InputFile(path: path).ending, ftp: ftp) }
        try OutputFile(name: path, bytes: bytes).write(to: path)
        for warning in document.warnings + losses { Console.note("Warning: \(warning)") }
        arguments.report(
            ["kind": "conversion", "path": path, "warnings": document.warnings + losses], "Wrote \(path.singleLine).")
    }

    static let importFiles = Command(
        name: "import", operands: ["PATH..."], summary: "Bring in files, folders and archives",
        options: [Option("around", "LAT,LON", "The middle of the part to keep of a large map")]
    ) { arguments in
        let degrees = arguments["around"]?.split(separator: ",").map { Double(typed: $0) }
        let centre = degrees.flatMap { $0.count == 2 ? Coordinate(latitude: $0[0], longitude: $0[1]) : nil }
        guard (centre == nil) == (degrees == nil) else {
            throw WrongUsage("Write --around as degrees, such as 60.17,24.94.")
        }
        let importer = try Importer(into: arguments.logbook(addingPerson: true), mapCentre: centre) { report in
            if Console.isTerminal { Console.note("\(report.filesSeen) files read…\r", terminator: "") }
        }
        let report = importer.run(arguments.operands.map { InputFile(path: $0) })
        if Console.isTerminal { Console.note("\u{1B}[K", terminator: "") }
        for warning in report.warnings { Console.note("Warning: \(warning)") }
        arguments.report(report.json, report.sentence)
        guard report.failures.isEmpty else { throw Problem(report.failures.joined(separator: "\npaincave: ")) }
    }

    static let history = Command(name: "history", summary: "List activities, newest first") { arguments in
        let logbook = try arguments.logbook()
        let entries = try logbook.store.activities(for: logbook.person.id)
        arguments.report(
            entries.json,
            entries.isEmpty
                ? "Nothing yet. Ride, or import something."
                : entries.map { $0.header.line($0.summary) }.joined(separator: "\n"))
    }

    static let export = Command(
        name: "export", operands: ["ID|last|all", "OUT"],
        summary: "Write an activity as .fit, .tcx or .csv, its capture as .jsonl, or all as .zip"
    ) { arguments in
        let (logbook, path) = try (arguments.logbook(), arguments.operand(1))
        let ending = InputFile(path: path).ending
        guard arguments.operand(0) != "all" else {
            guard ending == "zip" else {
                throw WrongUsage("Everything goes into one zip file: paincave export all training.zip")
            }
            let count = try logbook.exportEverything(to: path)
            return arguments.report(
                ["kind": "export", "path": path, "activities": count, "warnings": [String]()],
                "Wrote \(path.singleLine).")
        }
        let entry = try logbook.entry(arguments.operand(0))
        try logbook.export(entry, ending: ending).write(to: path)
        arguments.report(entry.json.merging(["path": path]), "Wrote \(path.singleLine).")
    }
}
