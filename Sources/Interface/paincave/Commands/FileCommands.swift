import Exchange
import Quantities
import Routes
import TextFormats

/// The commands that look at a file, and store nothing.
extension Command {
    static let inspect = Command(
        name: "inspect",
        operands: ["FILE"],
        summary: "Describe any supported file, and store nothing",
        options: [Option("ftp", "W", help: "Work out watts and load for this FTP"), .terrain],
        action: inspectFile
    )

    static let convert = Command(
        name: "convert",
        operands: ["IN", "OUT"],
        summary: "Convert a workout or an activity to the format of OUT's ending",
        options: [Option("ftp", "W", help: "For turning % of FTP into watts, or back (200)")],
        action: convertFile
    )
}

extension Option {
    static let terrain = Option("terrain", "FILE", help: "Take heights from this .hgt file; may be repeated")
}

extension Arguments {
    func heightFiles() throws -> [HGTFile] {
        try all("terrain").map { try ThisSystem.file(at: $0).heights() }
    }
}

private func inspectFile(_ arguments: Arguments) throws {
    let ftp = try arguments.ftp()
    let file = ThisSystem.file(at: arguments.operand(0))
    var document = try Document(file)
    if arguments.has("terrain") {
        let heights = try arguments.heightFiles()
        document = try file.naming { try document.standing(on: heights) }
    }
    Console.warn(document.warnings)
    arguments.report(json: document.json(ftp: ftp), text: document.text(ftp: ftp))
}

private func convertFile(_ arguments: Arguments) throws {
    let ftp = try arguments.ftp()
    let input = ThisSystem.file(at: arguments.operand(0))
    let path = arguments.operand(1)

    let document = try Document(input)
    let conversion = try input.naming { try Conversion(of: document, to: FileName(path).ending, ftp: ftp) }
    try OutputFile(name: path, bytes: conversion.bytes).write(to: path)

    let warnings = document.warnings + conversion.losses
    Console.warn(warnings)
    arguments.report(
        json: ["kind": "conversion", "path": path, "warnings": warnings],
        text: "Wrote \(path.singleLine)."
    )
}
