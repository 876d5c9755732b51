/// Finds the heights that are no measurements: the 0 that a device writes until it knows better, and a lone spike.
enum FalseHeights {
    /// No road climbs more than a few metres beyond a grade.
    private struct Cliff {
        let metres: Double
        let grade: Double

        func lies(between first: Height, and second: Height) -> Bool {
            abs(second.metres - first.metres) > metres + grade * abs(second.along - first.along)
        }
    }

    private struct Height {
        /// Of its point in the segment.
        let index: Int
        let along: Double
        let metres: Double
    }

    /// A road by the sea really is at 0, and leaves it gently.
    private static let besideZero = Cliff(metres: 10, grade: 0.25)
    private static let besideSpike = Cliff(metres: 50, grade: 1)

    /// The points stay, without those heights.
    static func removed(from segment: [Route.TrackPoint]) -> [Route.TrackPoint] {
        var cleaned = segment
        for height in falseZeros(among: heights(in: cleaned)) {
            cleaned[height.index].elevation = nil
        }
        for height in spikes(among: heights(in: cleaned)) {
            cleaned[height.index].elevation = nil
        }
        return cleaned
    }

    private static func heights(in segment: [Route.TrackPoint]) -> [Height] {
        var heights: [Height] = []
        var along = 0.0
        for (index, point) in segment.enumerated() {
            if index > 0 {
                along += segment[index - 1].place.metres(to: point.place)
            }
            if let metres = point.elevation {
                heights.append(Height(index: index, along: along, metres: metres))
            }
        }
        return heights
    }

    /// Each run of zeros that has a cliff at either end.
    private static func falseZeros(among heights: [Height]) -> [Height] {
        let runs = heights.split { $0.metres != 0 }
        let falseRuns = runs.filter { run in
            isCliff(besideZero, before: run.startIndex, in: heights)
                || isCliff(besideZero, before: run.endIndex, in: heights)
        }
        return Array(falseRuns.joined())
    }

    private static func spikes(among heights: [Height]) -> [Height] {
        let inner = heights.indices.dropFirst().dropLast()
        let spikes = inner.filter { index in
            let isBetweenCliffs = [index, index + 1].allSatisfy { isCliff(besideSpike, before: $0, in: heights) }
            return isBetweenCliffs && !besideSpike.lies(between: heights[index - 1], and: heights[index + 1])
        }
        return spikes.map { heights[$0] }
    }

    private static func isCliff(_ cliff: Cliff, before index: Int, in heights: [Height]) -> Bool {
        guard index > 0, index < heights.count else { return false }
        return cliff.lies(between: heights[index - 1], and: heights[index])
    }
}
