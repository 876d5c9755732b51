import Exchange
import Logbook
import Quantities
import Riding
import TextFormats
import TrainingStore

extension Command {
    static let inspect = Command(
        name: "inspect", operands: ["FILE"], summary: "Describe a file, and store nothing",
        options: [Option("ftp", "W", "Work out watts and load for this FTP")]
    ) { arguments in
        let (file, ftp) = try (InputFile(path: arguments.operand(0)), arguments.ftp())
        if file.ending == "jsonl" {
            let capture = try file.capture()
            return arguments.report(
                capture.json, "A capture of \(capture.readings.count) packets. Add --json to see them.")
        }
        if file.ending == "csv" {
            let log = try file.strengthLog()
            return arguments.report(log.json, "\(log.sets.count) sets")
        }
        let read = try file.workout()
        for warning in read.warnings { Console.note("Warning: \(warning)") }
        arguments.report(read.workout.json(ftp: ftp, warnings: read.warnings), read.workout.text(ftp: ftp))
    }

    static let importFiles = Command(
        name: "import", operands: ["PATH..."], summary: "Bring in files, folders and archives"
    ) { arguments in
        var importer = try Importer(into: arguments.logbook(addingPerson: true))
        for path in arguments.operands { importer.add(InputFile(path: path)) }
        let report = importer.report
        for warning in report.warnings { Console.note("Warning: \(warning)") }
        arguments.report(report.json, report.sentence)
        guard report.failures.isEmpty else { throw Problem(report.failures.joined(separator: "\npaincave: ")) }
    }

    static let history = Command(name: "history", summary: "List activities, newest first") { arguments in
        let logbook = try arguments.logbook()
        let entries = try logbook.store.activities(for: logbook.person.id)
        let lines = entries.map { $0.header.line($0.summary) }
        arguments.report(
            entries.json, lines.isEmpty ? "Nothing yet. Ride, or import something." : lines.joined(separator: "\n"))
    }

    static let export = Command(
        name: "export", operands: ["ID|last", "OUT"], summary: "Write an activity as .fit, or its capture as .jsonl"
    ) { arguments in
        let (logbook, path) = try (arguments.logbook(), arguments.operand(1))
        let entry = try logbook.entry(arguments.operand(0))
        try logbook.export(entry, ending: InputFile(path: path).ending).write(to: path)
        arguments.report(entry.json.merging(["path": path]), "Wrote \(path.singleLine).")
    }
}
