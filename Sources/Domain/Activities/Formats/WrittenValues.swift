import Quantities

extension Activity {
    /// A row's time as the text formats give it: ISO 8601, in UTC.
    func isoTime(at row: Int) -> String {
        LocalTime(unixTime: unixTime(at: row), utcOffset: 0).iso
    }
}

extension Double {
    /// With enough places that even a position reads back as the value that was stored.
    var losslessText: String { Figure.exact(self, places: 9) }
}
