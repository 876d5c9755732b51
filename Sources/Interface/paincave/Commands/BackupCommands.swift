import Exchange
import TextFormats

extension Command {
    static let backup = Command(name: "backup", operands: ["FILE"], summary: "Write everyone's records to one zip file")
    { arguments in
        let summary = try Backup.write(of: arguments.folder(), to: arguments.operand(0))
        arguments.report(summary.json.merging(["path": arguments.operand(0)]), summary.sentence)
    }

    static let restore = Command(
        name: "restore", operands: ["FILE"], summary: "Add what a backup has and this hub lacks; nothing is removed"
    ) { arguments in
        let summary = try Backup.restore(InputFile(path: arguments.operand(0)), into: arguments.folder())
        for warning in summary.warnings { Console.note("Warning: \(warning)") }
        arguments.report(summary.json, summary.sentence)
    }
}
