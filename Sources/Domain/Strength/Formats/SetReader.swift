import Quantities
import TextFormats

/// Makes a set of one row of a log, or says why it is none.
struct SetReader {
    private static let distances: ClosedRange<Double> = 0...10_000_000
    private static let efforts: ClosedRange<Double> = 0...100
    private static let workoutSeconds = 1...secondsPerDay

    private let columns: LogColumns
    private let hasDecimalCommas: Bool
    private let dates: LogDates

    /// `rows` are all of the log's, because their dates are read together.
    init(_ columns: LogColumns, rows: [CSV.Row], hasDecimalCommas: Bool) throws(Problem) {
        self.columns = columns
        self.hasDecimalCommas = hasDecimalCommas
        let starts = rows.compactMap { columns.text(.date, in: $0) }
        let ends = rows.compactMap { columns.text(.end, in: $0) }
        dates = try LogDates(texts: Set(starts + ends))
    }

    /// The set's id is empty unless the file gives one.
    func set(in csvRow: CSV.Row) throws(Problem) -> LoggedSet {
        try checkShape(of: csvRow)
        let row = LogRow(row: csvRow, columns: columns, hasDecimalCommas: hasDecimalCommas)
        guard let start = dates[row.text(.date)] else {
            throw Problem("\(LogRow.quoted(row.text(.date) ?? "")) is not a date.")
        }
        guard let name = row.text(.exercise)?.singleLine, !name.isEmpty else {
            throw Problem("it names no exercise.")
        }
        try checkSetOrder(of: row)

        let id = (row.text(.id) ?? "").prefix(LoggedSet.mostIDCharacters)
        let exercise = step(in: row, named: name)?.exercise ?? Exercise(ownName: name)
        var set = LoggedSet(id: SetID(rawValue: String(id)), day: start.day, exercise: exercise)
        set.writtenName = writtenName(in: row, of: exercise, named: name)
        if columns.has(.clock) {
            set.clock = try row.seconds(.clock, atMost: LoggedSet.latestClock)
        } else {
            set.clock = start.clock
        }
        set.utcOffset = try row.whole(.utcOffset, in: LoggedSet.utcOffsets)
        set.reps = try nilIfZero(row.whole(.reps, in: 0...LoggedSet.mostReps))
        set.seconds = try nilIfZero(row.seconds(.seconds, atMost: LoggedSet.mostSeconds))
        set.side = row.text(.side).flatMap { LoggedSet.Side(rawValue: $0.lowercased()) }
        set.isWarmUp = isWarmUp(row)
        set.details = try details(in: row, startingAt: start)
        if !columns.has(.importedAs), AddedWeight.isHelp(inExerciseNamed: set.writtenName) {
            set.details.weight = set.details.weight.map { -abs($0) }
        }
        return set
    }

    /// Only our own files say which.
    private func step(in row: LogRow, named name: String) -> LadderStep? {
        guard let step = row.text(.exerciseID).flatMap({ LadderStep(id: $0.lowercased()) }) else { return nil }
        return !columns.has(.importedAs) && step.wasWronglyMatched(to: name) ? nil : step
    }

    private func checkShape(of row: CSV.Row) throws(Problem) {
        guard !row.isCutOff else { throw Problem("a quote never closes, so the rest of the file was left out.") }
        let extraCells = row.cells.dropFirst(columns.header.cells.count)
        guard extraCells.allSatisfy(\.isEmpty) else { throw Problem("it has more cells than the header.") }
    }

    /// A set has a number or one letter there. Strong writes other rows too, such as "Rest Timer".
    private func checkSetOrder(of row: LogRow) throws(Problem) {
        guard let order = row.text(.setOrder)?.lowercased() else { return }
        guard order.count == 1 || Double(typed: order) != nil else {
            throw Problem("\(LogRow.quoted(order)) is not a set.")
        }
    }

    private func isWarmUp(_ row: LogRow) -> Bool {
        let order = row.text(.setOrder) ?? ""
        let type = row.text(.setType) ?? ""
        return order.lowercased() == "w" || type.lowercased().hasPrefix("warm")
    }

    private func details(in row: LogRow, startingAt start: LogDates.Moment) throws(Problem) -> LoggedSet.Details {
        var details = LoggedSet.Details()
        if let weight = try nilIfZero(row.number(.weight, in: AddedWeight.limits)) {
            details.weight = weight
            details.weightUnit = row.text(.weightUnit) ?? columns.unit(of: .weight)
        }
        if let distance = try nilIfZero(row.number(.distance, in: Self.distances)) {
            details.distance = distance
            details.distanceUnit = row.text(.distanceUnit) ?? columns.unit(of: .distance)
        }
        details.effort = try row.number(.effort, in: Self.efforts)
        details.workout = row.text(.workout)
        details.note = row.text(.note)
        if let seconds = workoutSeconds(in: row, startingAt: start), Self.workoutSeconds.contains(seconds) {
            details.workoutSeconds = seconds
        }
        return details
    }

    private func workoutSeconds(in row: LogRow, startingAt start: LogDates.Moment) -> Int? {
        if let end = dates[row.text(.end)] {
            return start.seconds(until: end)
        }
        // A workout's length that cannot be read is no reason to lose the set.
        return try? row.seconds(.duration, atMost: Self.workoutSeconds.upperBound)
    }

    /// Our files of the first release have only one name, which is the catalogue's for a set that was logged here.
    private func writtenName(in row: LogRow, of exercise: Exercise, named name: String) -> String {
        if columns.has(.importedAs) {
            return row.text(.importedAs)?.singleLine ?? ""
        }
        return name == exercise.step.map(Catalogue.english.name) ? "" : name
    }

    /// The apps write 0 for what a set does not have.
    private func nilIfZero<Value: Numeric>(_ value: Value?) -> Value? {
        value == .zero ? nil : value
    }
}
