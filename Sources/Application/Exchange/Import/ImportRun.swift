import Activities
import Logbook
import Quantities
import TrainingStore

/// One import, which may come in several calls, as a browser's files do. It can be undone as a whole.
public struct ImportRun: Sendable {
    public let id = ImportID.random()
    /// The counts are those of all calls so far, and the lines those of the last.
    public internal(set) var report = ImportReport()

    /// What its history of imports shows. It is known with the first file.
    var past: PastImport?
    /// What the archive's index says of each file, by the file's name. It may come before the file or after it.
    var listings: [String: ActivityIndex.Entry] = [:]
    /// Those that the index has yet to be applied to, by the name of the file that each came in.
    var unlistedSources: [String: [ActivityID]] = [:]

    public init() {}

    /// Whether there is anything to undo.
    public var hasAdded: Bool { report.hasGains }
}
