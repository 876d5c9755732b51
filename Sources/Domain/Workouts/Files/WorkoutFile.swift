import Quantities
import TextFormats

/// A workout as read from a file, with whatever the reader had to pass over.
public struct WorkoutFile: Sendable {
    private static let mostWarnings = 20

    public var workout: Workout
    /// Sentences for the rider.
    public var warnings: [String]

    /// Reads the format that the name's ending says. A workout with no name of its own takes the file's.
    ///
    /// `decode` gives the file as text, for the formats that need it. Without it the bytes are taken as UTF-8.
    public static func read(
        _ bytes: [UInt8],
        fileName: String,
        decode: (() throws(Problem) -> String)? = nil
    ) throws(Problem) -> WorkoutFile {
        let name = FileName(fileName)
        guard let format = WorkoutFormat.of(ending: name.ending) else {
            throw Problem("A workout's name ends in .zwo, .erg, .mrc, .fit or .txt.")
        }
        guard bytes.count <= WorkoutLimits.fileBytes else {
            throw Problem("It is over 2 MB, too big for a workout.")
        }
        guard !bytes.isEmpty else {
            throw Problem("The file is empty. Download or save it again.")
        }

        var file: WorkoutFile
        switch format.reader {
        case .bytes(let read):
            file = try read(bytes)
        case .text(let read):
            let decoded = try decode?()
            file = try read(decoded ?? String(decoding: bytes, as: UTF8.self))
        }
        if file.workout.name.isEmpty {
            file.workout.name = name.title
        }
        try file.workout.checkLimits()
        let lengths = file.workout.blocks.steps.compactMap(\.seconds)
        guard lengths.allSatisfy({ $0 >= WorkoutLimits.shortestStepSeconds }) else {
            throw Problem("It has a step of under a second. Check that its durations are in seconds.")
        }
        return file
    }

    /// Where a reader starts from.
    static var empty: WorkoutFile {
        WorkoutFile(workout: Workout(name: "", blocks: []), warnings: [])
    }

    mutating func warn(_ warning: String) {
        guard warnings.count < Self.mostWarnings else { return }
        warnings.append(warning)
    }
}

private struct FileName {
    let stem: String
    let ending: String

    init(_ name: String) {
        let dot = name.lastIndex(of: ".") ?? name.endIndex
        stem = String(name[..<dot])
        ending = name[dot...].dropFirst().lowercased()
    }

    var title: String {
        stem.singleLine.isEmpty ? "Workout" : Workout.title(from: stem)
    }
}

extension String {
    /// The start of a file's own words, in quotes, for a message about them.
    var quotedExcerpt: String {
        "\"\(singleLine.prefix(40))\""
    }
}
