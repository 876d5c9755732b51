// Readings in everyday units. Each is nil where there was no reading.
extension Recording {
    /// The distance since the start.
    public func metres(at row: Int) -> Double? {
        measurement(of: .centimetres, at: row)
    }

    public func metresPerSecond(at row: Int) -> Double? {
        measurement(of: .millimetresPerSecond, at: row)
    }

    public func altitudeMetres(at row: Int) -> Double? {
        measurement(of: .altitude, at: row)
    }

    public func latitudeDegrees(at row: Int) -> Double? {
        measurement(of: .latitude, at: row)
    }

    public func longitudeDegrees(at row: Int) -> Double? {
        measurement(of: .longitude, at: row)
    }

    /// The distance covered in those rows.
    public func metres(over rows: Range<Int>) -> Double? {
        growth(of: .centimetres, over: rows).map(Channel.centimetres.measurement(fromStored:))
    }

    /// The energy that was recorded as spent in those rows.
    public func kilocalories(over rows: Range<Int>) -> Double? {
        growth(of: .calories, over: rows).map(Channel.calories.measurement(fromStored:))
    }

    /// Any channel's reading, in the unit that `Channel.measurement(fromStored:)` gives.
    public func measurement(of channel: Channel, at row: Int) -> Double? {
        self[channel][row].map(channel.measurement(fromStored:))
    }
}
