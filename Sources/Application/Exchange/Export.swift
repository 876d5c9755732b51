import Activities
import Archives
import Foundation
import Logbook
import Quantities
import Strength
import TextFormats
import TrainingStore
import Workouts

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
            throw Problem(
                "\(path) cannot be written. Check that its folder exists, is yours to write in, and has room.")
        }
    }
}

extension Activity {
    public func file(ending: String) throws -> OutputFile {
        guard let format = ActivityFormat.written.first(where: { $0.ending == ending }) else {
            throw Problem("An activity is written as .fit, .tcx or .csv, and a ride's capture as .jsonl.")
        }
        return OutputFile(name: "\(header.fileStem).\(ending)", bytes: format.write(self))
    }
}

extension ActivityHeader {
    /// The id keeps two rides of one minute apart.
    var fileStem: String {
        "\(localStart.day.iso) \(localStart.clockText.filter(\.isNumber)) \(title.prefix(60)) \(id.prefix(4))".slug
    }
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

    /// Every activity, workout and set, in formats that other programs read. Returns the number of activities.
    @discardableResult
    public func exportEverything(to path: String) throws -> Int {
        let entries = try store.activities(for: person.id)
        try ZipWriter.write(to: path) { zip in
            var index = CSV.line(ActivityIndex.columns)
            for entry in entries {
                let (header, file) = try (entry.header, export(entry, ending: "fit"))
                try zip.add("activities/" + file.name, Data(file.bytes))
                let cells = [
                    header.localStart.iso, header.title, header.sport.rawValue, header.notes,
                    header.effort.map(String.init) ?? "", "activities/" + file.name,
                ]
                index += CSV.line(cells.map(CSV.guarded))
            }
            if !entries.isEmpty { try zip.add("activities.csv", Data(index.utf8)) }
            for card in try store.workoutCards(for: person.id) {
                try zip.add(
                    "workouts/\("\(card.name.prefix(60)) \(card.id)".slug).txt",
                    Data((store.workout(card.id, for: person.id)?.text ?? "").utf8))
            }
            try zip.add("strength.csv", Data(exportSets().bytes))
        }
        return entries.count
    }
}
