import Quantities

/// Thins a long series down to what a screen can show.
enum Buckets {
    /// About as many points of a line as a screen can show.
    static let mostPoints = 600

    /// Splits a long series into stretches of one length. The last may be shorter.
    static func split(_ rows: Range<Int>, atMost count: Int = mostPoints) -> [Range<Int>] {
        let widthRoundedUp = (rows.count + count - 1) / max(1, count)
        let width = max(1, widthRoundedUp)
        return stride(from: rows.lowerBound, to: rows.upperBound, by: width).map { start in
            start..<min(start + width, rows.upperBound)
        }
    }

    /// The mean of each bucket's known values, at its middle.
    static func means(of column: some RandomAccessCollection<Int?>, in buckets: [Range<Int>]) -> [LinePoint] {
        buckets.map { rows in
            let values = column.dropFirst(rows.lowerBound).prefix(rows.count)
            return LinePoint(x: rows.middle, y: values.compactMap { $0 }.mean)
        }
    }
}

extension Range<Int> {
    var middle: Double { Double(lowerBound + upperBound) / 2 }
}
