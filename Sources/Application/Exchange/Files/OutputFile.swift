import Activities
import Foundation
import Quantities
import Strength
import TextFormats

/// A file to hand to the rider.
public struct OutputFile: Sendable {
    public let name: String
    public let bytes: [UInt8]

    public init(name: String, bytes: [UInt8]) {
        self.name = name
        self.bytes = bytes
    }

    /// In the format that the ending names.
    public init(_ activity: Activity, ending: String) throws(Problem) {
        guard let format = ActivityFormat.written.first(where: { $0.ending == ending }) else {
            throw Problem("An activity is written as .fit, .tcx or .csv, and a ride's capture as .jsonl.")
        }
        self.init(name: "\(activity.header.fileStem).\(ending)", bytes: format.write(activity))
    }

    /// As CSV.
    public init(_ sets: [LoggedSet]) {
        let text = StrengthLog.csv(of: sets, catalogue: .english)
        self.init(name: "paincave-strength.csv", bytes: Array(text.utf8))
    }

    /// All of it or nothing, so that a full disk cannot spoil a file that was there.
    public func write(to path: String) throws(Problem) {
        try BackupFile.checkIsNone(at: path)
        do {
            try Data(bytes).write(to: URL(filePath: path), options: .atomic)
        } catch {
            throw Problem(
                "\(path) cannot be written. Check that its folder exists, is yours to write in, and has room."
            )
        }
    }
}

extension ActivityHeader {
    /// The start of the id keeps two rides of one minute apart.
    var fileStem: String {
        let time = localStart.clockText.filter(\.isNumber)
        return "\(localStart.day.iso) \(time) \(title.prefix(60)) \(id.rawValue.prefix(4))".slug
    }
}
