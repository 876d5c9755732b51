import Foundation

extension Recording {
    /// Some devices count from zero again at each lap, or after a restart. A dip that soon ends is only a bad reading.
    mutating func joinRestartsOfDistance() {
        var values = self[.centimetres].values
        var (carried, last) = (0, 0)
        for row in values.indices where values[row] != .min {
            let value = Int(values[row])
            if value < last / 2, last > 10_000 {
                guard !values[row...].prefix(6).contains(where: { $0 >= last }) else {
                    values[row] = .min
                    continue
                }
                carried += last
            }
            (last, values[row]) = (value, Int32(clamping: carried + value))
        }
        self[.centimetres] = Column(values)
    }

    /// For a track that has positions alone. What is covered during a pause is not ridden.
    mutating func measureDistanceAlongTrack() {
        let radians = .pi / 180 / Channel.semicirclesPerDegree
        var (values, metres) = ([Int?](repeating: nil, count: count), 0.0)
        for span in timerSpans {
            var last: (north: Double, east: Double)?
            for row in span {
                guard let latitude = self[.latitude][row], let longitude = self[.longitude][row],
                    latitude != 0 || longitude != 0
                else { continue }
                let (north, east) = (Double(latitude) * radians, Double(longitude) * radians)
                if let last {
                    metres += 6_371_008.8 * hypot(north - last.north, remainder(east - last.east, 2 * .pi) * cos(north))
                }
                (last, values[row]) = ((north, east), Int(rounding: metres * 100))
            }
        }
        if metres > 0 { self[.centimetres] = Column(values) }
    }
}
