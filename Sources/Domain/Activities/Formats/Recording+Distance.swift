import Foundation

extension Recording {
    /// Nearer the start than this, a fall is not taken for a restart.
    private static let leastCentimetresBeforeRestart = 10_000
    /// A distance that is back within this many rows never restarted.
    private static let longestDipRows = 6

    /// Some devices count from zero again at each lap, or after a restart. A dip that soon ends is only a bad reading.
    mutating func joinRestartsOfDistance() {
        var cells = self[.centimetres].values
        var beforeRestarts = 0
        var lastReading = 0
        for row in cells.indices where cells[row] != Column.absent {
            let reading = Int(cells[row])
            let hasFallen = reading < lastReading / 2 && lastReading > Self.leastCentimetresBeforeRestart
            if hasFallen {
                let comesBack = cells[row...].prefix(Self.longestDipRows).contains { $0 >= lastReading }
                if comesBack {
                    cells[row] = Column.absent
                    continue
                }
                beforeRestarts += lastReading
            }
            lastReading = reading
            cells[row] = Int32(clamping: beforeRestarts + reading)
        }
        self[.centimetres] = Column(cells)
    }

    /// For a track that has positions alone. What is covered during a pause is not ridden.
    mutating func measureDistanceAlongTrack() {
        var distances = Column(repeating: nil, count: count)
        var metres = 0.0
        for span in timerSpans {
            var lastFix: Fix?
            for row in span {
                guard let fix = Fix(latitude: self[.latitude][row], longitude: self[.longitude][row]) else { continue }
                if let lastFix {
                    metres += fix.metres(from: lastFix)
                }
                lastFix = fix
                distances.set(Channel.centimetres.stored(fromMeasurement: metres), at: row)
            }
        }
        if metres > 0 {
            self[.centimetres] = distances
        }
    }
}

/// A position, in radians.
private struct Fix {
    private static let radiansPerSemicircle = Double.pi / 180 / Channel.semicirclesPerDegree
    private static let earthRadiusMetres = 6_371_008.8

    private let latitude: Double
    private let longitude: Double

    /// Takes semicircles. Nil also for two zeros, which a device writes when it has no fix.
    init?(latitude: Int?, longitude: Int?) {
        guard let latitude, let longitude, latitude != 0 || longitude != 0 else { return nil }
        self.latitude = Double(latitude) * Self.radiansPerSemicircle
        self.longitude = Double(longitude) * Self.radiansPerSemicircle
    }

    /// Over the few metres between two fixes, the earth is as good as flat.
    func metres(from other: Fix) -> Double {
        let north = latitude - other.latitude
        let turnTheShortWay = remainder(longitude - other.longitude, 2 * .pi)
        let east = turnTheShortWay * cos(latitude)
        return Self.earthRadiusMetres * hypot(north, east)
    }
}
