import Quantities
import TextFormats

/// A workout as read from a file, with whatever the reader had to pass over.
public struct WorkoutFile: Sendable {
    public var workout: Workout
    public var warnings: [String]

    private static let readers: [String: @Sendable ([UInt8]) throws(Problem) -> WorkoutFile] = [
        "zwo": ZWOReader.read,
        "xml": ZWOReader.read,
    ]

    public static func canRead(fileName: String) -> Bool { readers[split(fileName).ending] != nil }

    public static func read(_ bytes: [UInt8], fileName: String) throws(Problem) -> WorkoutFile {
        let (stem, ending) = split(fileName)
        guard let reader = readers[ending] else { throw Problem("paincave reads workouts from .zwo files only.") }
        guard bytes.count <= WorkoutLimits.fileBytes else { throw Problem("It is over 2 MB, too big for a workout.") }
        guard !bytes.isEmpty else { throw Problem("The file is empty. Download or save it again.") }
        var file = try reader(bytes)
        if file.workout.name.isEmpty { file.workout.name = stem.singleLine.isEmpty ? "Workout" : stem.singleLine }
        try file.workout.checkLimits()
        return file
    }

    private static func split(_ fileName: String) -> (stem: String, ending: String) {
        guard let dot = fileName.lastIndex(of: ".") else { return (fileName, "") }
        return (String(fileName[..<dot]), fileName[dot...].dropFirst().lowercased())
    }
}
