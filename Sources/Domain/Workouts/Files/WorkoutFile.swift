import Quantities
import TextFormats

public struct WorkoutFormat: Sendable {
    enum Reader: Sendable {
        case bytes(@Sendable ([UInt8]) throws(Problem) -> WorkoutFile)
        case text(@Sendable (String) throws(Problem) -> WorkoutFile)
    }

    public static let all: [WorkoutFormat] = [.zwo, .erg, .mrc, .fit, .text]

    public let ending: String
    let reader: Reader
    let write: @Sendable (inout Conversion) -> [UInt8]

    /// Zwift's files are also passed round as .xml.
    public static func of(ending: String) -> WorkoutFormat? {
        all.first { $0.ending == (ending == "xml" ? "zwo" : ending) }
    }

    /// `ftp` serves where the format has no place for the workout's kind of target.
    public func file(of workout: Workout, ftp: Watts) -> (bytes: [UInt8], losses: [String]) {
        var conversion = Conversion(workout: workout, ftp: ftp)
        return (write(&conversion), conversion.losses)
    }
}

/// A workout as read from a file, with whatever the reader had to pass over.
public struct WorkoutFile: Sendable {
    public var workout: Workout
    public var warnings: [String]

    /// `decode` gives the file as text, for the formats that need it. Without it the bytes are taken as UTF-8.
    public static func read(_ bytes: [UInt8], fileName: String, decode: (() throws(Problem) -> String)? = nil)
        throws(Problem) -> WorkoutFile
    {
        let (stem, ending) = split(fileName)
        guard let format = WorkoutFormat.of(ending: ending) else {
            throw Problem("A workout's name ends in .zwo, .erg, .mrc, .fit or .txt.")
        }
        guard bytes.count <= WorkoutLimits.fileBytes else { throw Problem("It is over 2 MB, too big for a workout.") }
        guard !bytes.isEmpty else { throw Problem("The file is empty. Download or save it again.") }
        var file =
            switch format.reader {
            case .bytes(let read): try read(bytes)
            case .text(let read): try read(decode?() ?? String(decoding: bytes, as: UTF8.self))
            }
        if file.workout.name.isEmpty {
            file.workout.name = stem.singleLine.isEmpty ? "Workout" : Workout.title(from: stem)
        }
        try file.workout.checkLimits()
        return file
    }

    private static func split(_ fileName: String) -> (stem: String, ending: String) {
        guard let dot = fileName.lastIndex(of: ".") else { return (fileName, "") }
        return (String(fileName[..<dot]), fileName[dot...].dropFirst().lowercased())
    }
}
