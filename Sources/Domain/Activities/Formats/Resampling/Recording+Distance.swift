import Foundation

extension Recording {
    /// So many strays in a row are stepped over.
    private static let mostStrayFixes = 5

    /// For a track that has positions alone. What is covered during a pause is not ridden, and nor is a leap that no
    /// rider could make.
    mutating func measureDistanceAlongTrack() {
        guard self[.latitude].knownCount > 0 else { return }
        var distances = Column(repeating: nil, count: count)
        var metres = 0.0
        for span in timerSpans {
            let fixes = fixes(in: span)
            var lastFix: Fix?
            for (index, fix) in fixes.enumerated() {
                let fixesAhead = fixes[(index + 1)...].prefix(Self.mostStrayFixes)
                if let start = lastFix, fix.isWithinReach(of: start) {
                    metres += fix.metres(from: start)
                    lastFix = fix
                } else if !Self.track(fixesAhead, returnsTo: lastFix) {
                    lastFix = fix
                }
                let centimetres = Channel.centimetres.stored(fromMeasurement: metres)
                for row in fix.rows {
                    distances.set(centimetres, at: row)
                }
            }
        }
        if metres > 0 {
            self[.centimetres] = distances
        }
    }

    private static func track(_ fixes: ArraySlice<Fix>, returnsTo earlier: Fix?) -> Bool {
        guard let earlier else { return false }
        return fixes.contains { $0.isWithinReach(of: earlier) }
    }

    /// A position that is held over several rows is one fix.
    private func fixes(in span: Range<Int>) -> [Fix] {
        let latitudes = self[.latitude]
        let longitudes = self[.longitude]
        var fixes: [Fix] = []
        for row in span {
            guard let fix = Fix(latitude: latitudes[row], longitude: longitudes[row], row: row) else { continue }
            if let last = fixes.last, last.isSamePlace(as: fix) {
                fixes[fixes.count - 1].rows = last.rows.lowerBound..<row + 1
            } else {
                fixes.append(fix)
            }
        }
        return fixes
    }
}

/// A position, and how long the device held it.
private struct Fix {
    /// 180 km/h.
    private static let mostMetresPerSecond = 50.0

    /// Those that hold it.
    var rows: Range<Int>

    private let place: Place

    /// Takes semicircles.
    init?(latitude: Int?, longitude: Int?, row: Int) {
        guard let place = Place(latitude: latitude, longitude: longitude) else { return nil }
        self.place = place
        rows = row..<row + 1
    }

    func isSamePlace(as other: Fix) -> Bool {
        place == other.place
    }

    /// Whether a rider could have come here from an earlier fix in the time between them.
    func isWithinReach(of earlier: Fix) -> Bool {
        let seconds = rows.lowerBound - earlier.rows.lowerBound
        return metres(from: earlier) <= Double(seconds) * Self.mostMetresPerSecond
    }

    func metres(from other: Fix) -> Double {
        place.metres(from: other.place)
    }
}
