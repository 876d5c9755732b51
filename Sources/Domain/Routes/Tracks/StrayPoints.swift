import Quantities

/// Finds the fixes that a GPS put far from the road. Many tracks have no times, so it goes by distance alone.
struct StrayPoints {
    /// A hop is out of the ordinary if it passes both a length and a multiple of the track's usual hop.
    private struct Threshold {
        let metres: Double
        let usualHops: Double
    }

    /// For a jump away from the road and back.
    private static let detour = Threshold(metres: 200, usualHops: 20)
    /// For a jump at either end, where no way back shows it to be one. A planned route may open with a long straight.
    private static let looseEnd = Threshold(metres: 1000, usualHops: 100)
    /// A detour ends within this share of its jump from where it began.
    private static let returnShare = 0.25
    private static let mostStraysInARow = 10
    /// Fewer do not show what is usual.
    private static let leastHops = 8

    /// Each is the points that follow one another at one place, as while there is no new fix.
    private let stays: [[Route.TrackPoint]]
    private let places: [Coordinate]
    private let usualHopMetres: Double

    static func removed(from segment: [Route.TrackPoint]) -> [Route.TrackPoint] {
        StrayPoints(in: segment)?.soundPoints ?? segment
    }

    private init?(in segment: [Route.TrackPoint]) {
        var stays: [[Route.TrackPoint]] = []
        var places: [Coordinate] = []
        for point in segment {
            if point.place == places.last {
                stays[stays.count - 1].append(point)
            } else {
                stays.append([point])
                places.append(point.place)
            }
        }
        let hops = zip(places, places.dropFirst()).map { from, to in from.metres(to: to) }
        guard hops.count >= Self.leastHops else { return nil }
        self.stays = stays
        self.places = places
        usualHopMetres = hops.sorted()[hops.count / 2]
    }

    private var soundPoints: [Route.TrackPoint] {
        var kept: [Int] = []
        var index = 0
        while index < places.count {
            kept.append(index)
            index = endOfDetour(after: index) ?? index + 1
        }
        let withoutLooseStart = kept.dropFirst(countOfLooseStays(openingWith: kept))
        let withoutLooseEnds = withoutLooseStart.dropLast(countOfLooseStays(openingWith: withoutLooseStart.reversed()))
        return withoutLooseEnds.flatMap { stays[$0] }
    }

    /// Where the track jumps back to the road, if it jumps away after `index`.
    private func endOfDetour(after index: Int) -> Int? {
        guard index + 1 < places.count, isJump(from: index, to: index + 1, by: Self.detour) else { return nil }
        let nearMetres = Self.returnShare * places[index].metres(to: places[index + 1])
        let candidates = places.indices.dropFirst(index + 2).prefix(Self.mostStraysInARow)
        return candidates.first { places[index].metres(to: places[$0]) < nearMetres }
    }

    private func countOfLooseStays(openingWith indices: [Int]) -> Int {
        let mostStrays = min(Self.mostStraysInARow, indices.count / 4)
        let lastJump = (0..<mostStrays).last { isJump(from: indices[$0], to: indices[$0 + 1], by: Self.looseEnd) }
        guard let lastJump else { return 0 }
        return lastJump + 1
    }

    private func isJump(from: Int, to: Int, by threshold: Threshold) -> Bool {
        places[from].metres(to: places[to]) > max(threshold.metres, threshold.usualHops * usualHopMetres)
    }
}
