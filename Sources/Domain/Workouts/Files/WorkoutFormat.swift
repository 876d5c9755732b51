import Quantities

/// A kind of workout file that can be read and written. To add one, give it a folder and a place in ``all``.
public struct WorkoutFormat: Sendable {
    enum Reader: Sendable {
        case bytes(@Sendable ([UInt8]) throws(Problem) -> WorkoutFile)
        case text(@Sendable (String) throws(Problem) -> WorkoutFile)
    }

    public static let all: [WorkoutFormat] = [.zwo, .erg, .mrc, .fit, .text]

    /// Of a file's name, in lower case and with no dot.
    public let ending: String
    let reader: Reader
    let write: @Sendable (inout Conversion) -> [UInt8]

    /// The format of files with this ending, or nil if they are no workouts.
    public static func of(ending: String) -> WorkoutFormat? {
        // Zwift's files are also passed round as .xml.
        guard ending != "xml" else { return .zwo }
        return all.first { $0.ending == ending }
    }

    /// The file, and a sentence for each thing that the format could not hold.
    /// `ftp` serves where the format has no place for the workout's kind of target.
    public func file(of workout: Workout, ftp: Watts) -> (bytes: [UInt8], losses: [String]) {
        var conversion = Conversion(workout: workout, ftp: ftp)
        let bytes = write(&conversion)
        return (bytes, conversion.losses)
    }
}
