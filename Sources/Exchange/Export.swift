import Activities
import Foundation
import Logbook
import Quantities
import Strength
import TextFormats
import TrainingStore

/// A file to hand to the rider.
public struct OutputFile: Sendable {
    public let name: String
    public let bytes: [UInt8]

    public init(name: String, bytes: [UInt8]) {
        self.name = name
        self.bytes = bytes
    }

    /// All of it or nothing, so that a full disk cannot spoil a file that was there.
    public func write(to path: String) throws {
        do {
            try Data(bytes).write(to: URL(filePath: path), options: .atomic)
        } catch {
            throw Problem("\(path): \(error.localizedDescription) Check that its folder exists and has room.")
        }
    }
}

extension Activity {
    public func file(ending: String) throws -> OutputFile {
        guard ending == "fit" else { throw Problem("An activity is written as .fit, or its capture as .jsonl.") }
        return OutputFile(name: "\(header.fileStem).\(ending)", bytes: fitFile)
    }
}

extension ActivityHeader {
    var fileStem: String { "\(localStart.day.iso) \(localStart.clockText.filter(\.isNumber)) \(title.prefix(60))".slug }
}

extension Logbook {
    public func exportSets() throws -> OutputFile {
        try OutputFile(
            name: "paincave-strength.csv",
            bytes: Array(StrengthLog.csv(of: store.sets(for: person.id), catalogue: .english).utf8))
    }
    public func export(_ entry: ActivityEntry, ending: String) throws -> OutputFile {
        guard ending == "jsonl" else { return try store.activity(of: entry).activity.file(ending: ending) }
        guard let capture = try RideJournal(store.folder).capture(entry.header.id) else {
            throw Problem("This activity has no capture. Only the last \(RideJournal.capturesKept) rides keep theirs.")
        }
        return OutputFile(name: "\(entry.header.fileStem).jsonl", bytes: Array(capture.utf8))
    }
}
