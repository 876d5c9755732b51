import Quantities
import TextFormats

/// The order of the columns in one of the apps' exports. Strong translates its header, but keeps the order.
struct ColumnOrder {
    /// Nil stands for a column that is not read.
    static let all: [ColumnOrder] = [
        // Strong on an iPhone: as it is now, without notes, and without the workout's length.
        [.date, .workout, .duration, .exercise, .setOrder, .weight, .reps, .distance, .seconds, .note, nil, .effort],
        [.date, .workout, .duration, .exercise, .setOrder, .weight, .reps, .distance, .seconds, .effort],
        [.date, .workout, .exercise, .setOrder, .weight, .reps, .distance, .seconds, .note, nil, .effort],
        // Strong on Android: as it is now, and the older one with and without the workout's length.
        [
            nil, .date, .workout, .duration, .exercise, .setOrder, .weight, .reps, .effort, .distance, .seconds, .note,
            nil,
        ],
        olderAndroid + [.duration],
        olderAndroid,
        // Hevy.
        [
            .workout, .date, .end, nil, .exercise, nil, .note, nil, .setType, .weight, .reps, .distance, .seconds,
            .effort,
        ],
    ].map(ColumnOrder.init)

    private static let olderAndroid: [LogColumns.Column?] = [
        .date, .workout, .exercise, .setOrder, .weight, .weightUnit, .reps, .effort, .distance, .distanceUnit,
        .seconds, .note, nil,
    ]

    private static let setNumbers = 1.0...9

    let columns: [LogColumns.Column?]

    /// Whether a row has what a set has, each in its place. That alone tells a log from any other table.
    func fits(_ row: CSV.Row) -> Bool {
        guard row.cells.count >= columns.count - 1 else { return false }
        return zip(columns, row.cells).allSatisfy { column, cell in Self.fits(cell, under: column) }
    }

    private static func fits(_ cell: String, under column: LogColumns.Column?) -> Bool {
        let number = Double(typed: cell) ?? Double(cell)
        switch column {
        case .date, .end:
            return WrittenDate(cell)?.clock != nil
        case .exercise, .setType:
            // With a column taken out, the workout's length may stand here.
            return cell.first?.isLetter == true
        case .setOrder:
            guard let number else { return cell.count == 1 }
            return setNumbers.contains(number) && number == number.rounded()
        case .reps:
            return cell.isEmpty || (number != nil && number == number?.rounded())
        case .weight, .distance, .seconds, .effort:
            return cell.isEmpty || number != nil
        default:
            return true
        }
    }
}
