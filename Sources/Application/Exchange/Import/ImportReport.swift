import TextFormats

/// What came of an import.
public struct ImportReport: Sendable {
    public enum Count: CaseIterable, Sendable {
        // What was added.
        case activities, workouts, routes, maps, heights, sets, weights
        /// Activities that joined one that was there.
        case merged
        case heartRatesFilled
        case duplicates
        /// Activities that the rider has deleted, or has moved to someone else.
        case leftOut
        /// Files that are none of ours.
        case passedOver
        case refused
    }

    /// So that a broken archive cannot fill the memory with complaints.
    private static let mostLines = 5000

    public internal(set) var filesSeen = 0
    /// Only those above zero.
    public private(set) var counts: [Count: Int] = [:]
    /// Each begins with its file's name.
    public private(set) var warnings: [String] = []
    public private(set) var failures: [String] = []

    var hasGains: Bool {
        !Set(counts.keys).isSubset(of: [.duplicates, .leftOut, .passedOver, .refused])
    }

    mutating func forgetLines() {
        warnings = []
        failures = []
    }

    mutating func add(_ count: Count, _ number: Int = 1) {
        guard number > 0 else { return }
        counts[count, default: 0] += number
    }

    mutating func warn(_ lines: [String], about label: String) {
        let room = max(0, Self.mostLines - warnings.count)
        warnings += lines.prefix(room).map { "\(label.singleLine): \($0)" }
    }

    mutating func fail(_ error: any Error, about label: String) {
        add(.refused)
        if failures.count < Self.mostLines {
            failures.append("\(label.singleLine): \(error.sentence)")
        }
    }
}
