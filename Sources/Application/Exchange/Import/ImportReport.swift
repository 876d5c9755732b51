import Quantities
import TextFormats

public struct ImportReport: Sendable {
    public enum Count: String, CaseIterable, Sendable {
        case activities, workouts, routes, maps, sets, weights, merged
        case heartRatesFilled = "heart_rates_filled"
        case duplicates
        case passedOver = "passed_over"
        case refused

        func text(_ number: Int) -> String {
            switch self {
            case .activities: Figure.count(number, "activity", plural: "activities") + " added"
            case .workouts, .routes, .maps, .sets, .weights:
                Figure.count(number, String(rawValue.dropLast())) + " added"
            case .merged: "\(number) merged with what was there"
            case .heartRatesFilled: "\(number) given heart rate"
            case .duplicates: "\(number) already there"
            case .passedOver: Figure.count(number, "other file") + " passed over"
            case .refused: Figure.count(number, "file") + " refused"
            }
        }
    }

    /// So that a broken archive cannot fill the memory with complaints.
    private static let mostLines = 5000

    public var filesSeen = 0
    public private(set) var counts: [Count: Int] = [:]
    public private(set) var warnings: [String] = []
    public private(set) var failures: [String] = []

    public init() {}

    public var sentence: String {
        let parts = Count.allCases.compactMap { count in counts[count].map(count.text) }
        return parts.isEmpty ? "Nothing was imported." : parts.joined(separator: ", ") + "."
    }

    public var json: JSON {
        JSON.object([("kind", "import".json)] + Count.allCases.map { ($0.rawValue, (counts[$0] ?? 0).json) })
            .merging(["files": filesSeen, "summary": sentence, "errors": failures, "warnings": warnings])
    }

    /// The counts in a few characters, so that a browser that uploads files one by one can carry them along.
    public var tally: String { Count.allCases.map { String(counts[$0] ?? 0) }.joined(separator: "-") }

    public mutating func add(tally: String) {
        for (count, text) in zip(Count.allCases, tally.split(separator: "-")) { add(count, Int(Int32(text) ?? 0)) }
    }

    mutating func add(_ count: Count, _ number: Int = 1) { if number > 0 { counts[count, default: 0] += number } }

    mutating func warn(_ lines: [String], about label: String) {
        warnings += lines.prefix(max(0, Self.mostLines - warnings.count)).map { "\(label.singleLine): \($0)" }
    }

    mutating func fail(_ error: any Error, about label: String) {
        add(.refused)
        if failures.count < Self.mostLines {
            failures.append("\(label.singleLine): \((error as? Problem)?.description ?? "\(error)")")
        }
    }
}
