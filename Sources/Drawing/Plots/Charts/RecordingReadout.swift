import Quantities

/// One value for each row of a recording, and how a readout words it.
public struct ReadoutColumn {
    let values: [Int?]
    let text: (Double) -> String

    public init(_ values: [Int?], text: @escaping (Double) -> String) {
        self.values = values
        self.text = text
    }
}

/// What the pointer shows over a chart of a recording's rows.
public enum RecordingReadout {
    private static let mostReadouts = 240

    /// The time, and each column's value that is known then.
    public static func make(_ columns: [ReadoutColumn], rows: Range<Int>) -> [Chart.Readout] {
        let stretches = Buckets.split(rows, atMost: mostReadouts)
        let meansByColumn = columns.map { Buckets.means(of: $0.values, in: stretches) }
        return stretches.enumerated().map { index, stretch in
            var parts = [Figure.clock(stretch.middle.rounded(.down))]
            for (column, means) in zip(columns, meansByColumn) {
                guard let mean = means[index].y else { continue }
                parts.append(column.text(mean))
            }
            return Chart.Readout(x: stretch.middle, parts)
        }
    }
}
