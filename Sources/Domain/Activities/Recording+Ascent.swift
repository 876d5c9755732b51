extension Recording {
    /// A rise counts once it is this high, which noise is not.
    private static let leastRiseMetres = 3.0

    /// In metres. Nil without heights.
    func ascent(over rows: Range<Int>) -> Double? {
        let heights = rows.compactMap(altitudeMetres)
        guard var counted = heights.first else { return nil }
        var total = 0.0
        var isClimbing = false
        for height in heights {
            let rise = height - counted
            let hasTurned = abs(rise) >= Self.leastRiseMetres
            guard hasTurned || (rise != 0 && (rise > 0) == isClimbing) else { continue }
            isClimbing = rise > 0
            total += Swift.max(0, rise)
            counted = height
        }
        return total
    }
}
