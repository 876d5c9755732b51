import Quantities
import Strength

/// The column `exercise_summary.summary`.
struct ExerciseSummaryRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case version, sets, days, level, records
        case lastDay = "last_day"
        case earlierRecords = "earlier_records"
    }

    private var version = RecordVersion()
    private let sets: Int
    private let days: Int
    private let lastDay: Int
    private let level: Int?
    private let records: PerformancesRecord
    private let earlierRecords: PerformancesRecord

    init(_ summary: ExerciseSummary) {
        sets = summary.setCount
        days = summary.dayCount
        lastDay = summary.lastDay.number
        level = summary.highestLevelMet?.rawValue
        records = PerformancesRecord(summary.records.bests)
        earlierRecords = PerformancesRecord(summary.recordsBeforeLastDay.bests)
    }

    var summary: ExerciseSummary {
        ExerciseSummary(
            setCount: sets,
            dayCount: days,
            lastDay: Day(number: lastDay),
            highestLevelMet: level.flatMap(Level.init(rawValue:)),
            records: Records(records.performances),
            recordsBeforeLastDay: Records(earlierRecords.performances)
        )
    }
}

/// The column `exercise_summary.trend`.
struct ExerciseTrendRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case version, longest, heaviest
    }

    private var version = RecordVersion()
    private let longest: PerformancesRecord
    private let heaviest: PerformancesRecord

    init(_ trend: ExerciseTrend) {
        longest = PerformancesRecord(trend.longest)
        heaviest = PerformancesRecord(trend.heaviest)
    }

    var trend: ExerciseTrend {
        ExerciseTrend(longest: longest.performances, heaviest: heaviest.performances)
    }
}

/// Three lists of one length, which decode much faster than a list of objects.
private struct PerformancesRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case days, amounts
        case kilograms = "kg"
    }

    private let days: [Int]
    private let amounts: [Int]
    private let kilograms: [Double]

    init(_ performances: [Performance]) {
        days = performances.map(\.day.number)
        amounts = performances.map(\.amount)
        kilograms = performances.map(\.kilograms)
    }

    var performances: [Performance] {
        zip(days, zip(amounts, kilograms)).map { day, effort in
            let (amount, kilograms) = effort
            return Performance(day: Day(number: day), amount: amount, kilograms: kilograms)
        }
    }
}
