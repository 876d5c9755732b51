import DataFiles
import Exchange
import TextFormats
import WebApp

extension Command {
    static let backup = Command(
        name: "backup",
        operands: ["FILE"],
        summary: "Write everyone's records to one zip file",
        action: writeBackup
    )

    static let restore = Command(
        name: "restore",
        operands: ["FILE"],
        summary: "Add what a backup has and this hub lacks; nothing is removed",
        action: restoreBackup
    )
}

private func writeBackup(_ arguments: Arguments) throws {
    let path = arguments.operand(0)
    StopSignals.leaveNothingBehind()
    let summary = try Backup.write(
        ofFolderAt: arguments.dataFolder, to: path, archiver: ThisSystem.archiver, log: ThisSystem.log)
    Console.warn(summary.warnings)
    let report = BackupReport(written: summary)
    arguments.report(json: report.json.merging(["path": path]), text: report.sentence)
}

private func restoreBackup(_ arguments: Arguments) throws {
    let folder = try DataFolder(at: arguments.dataFolder)
    let restore = Restore(into: folder, clock: ThisSystem.clock, log: ThisSystem.log)
    StopSignals.leaveNothingBehind()
    let gained = try restore.run(ThisSystem.file(at: arguments.operand(0)), personName: arguments["person"])
    Console.warn(gained.warnings)
    let report = BackupReport(restored: gained)
    arguments.report(json: report.json, text: report.sentence)
}
