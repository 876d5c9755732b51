import Exchange
import Quantities
import TextFormats

/// The same on a page and in the terminal.
extension ImportReport {
    public var sentence: String {
        let parts = Count.allCases.compactMap { count in counts[count].map(count.phrase) }
        return parts.isEmpty ? "Nothing was imported." : parts.joined(separator: ", ") + "."
    }

    var json: JSON {
        let numbers = Count.allCases.map { (key: $0.jsonKey, value: counts[$0, default: 0].json) }
        let kind: JSON = ["kind": "import"]
        let rest: JSON = ["files": filesSeen, "summary": sentence, "errors": failures, "warnings": warnings]
        return kind.merging(.object(numbers)).merging(rest)
    }
}

extension ImportRun {
    public var json: JSON { report.json.merging(["id": id]) }
}

extension ImportReport.Count {
    fileprivate var jsonKey: String {
        switch self {
        case .activities: "activities"
        case .workouts: "workouts"
        case .routes: "routes"
        case .maps: "maps"
        case .heights: "height_files"
        case .sets: "sets"
        case .weights: "weights"
        case .merged: "merged"
        case .heartRatesFilled: "heart_rates_filled"
        case .duplicates: "duplicates"
        case .leftOut: "left_out"
        case .passedOver: "passed_over"
        case .refused: "refused"
        }
    }

    fileprivate func phrase(for number: Int) -> String {
        switch self {
        case .activities: "\(Figure.count(number, "activity", plural: "activities")) added"
        case .workouts: "\(Figure.count(number, "workout")) added"
        case .routes: "\(Figure.count(number, "route")) added"
        case .maps: "\(Figure.count(number, "map")) added"
        case .heights: "\(Figure.count(number, "height file")) added"
        case .sets: "\(Figure.count(number, "set")) added"
        case .weights: "\(Figure.count(number, "weight")) added"
        case .merged: "\(number) merged with what was there"
        case .heartRatesFilled: "\(number) given heart rate"
        case .duplicates: "\(number) already there"
        case .leftOut: "\(number) left out because you had deleted or moved \(number == 1 ? "it" : "them")"
        case .passedOver: "\(Figure.count(number, "other file")) passed over"
        case .refused: "\(Figure.count(number, "file")) refused"
        }
    }
}
