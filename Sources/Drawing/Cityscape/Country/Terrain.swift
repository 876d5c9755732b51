import Routes

/// The made-up heights of the land in one tile. It follows the road, and grows hillier away from it.
struct Terrain {
    /// The ground at one place.
    struct Spot {
        let point: Point
        var height: Double
        var metresFromRoad: Double
    }

    /// A sample of the road that the land takes its height from.
    private struct Guide {
        let point: Point
        let height: Double
    }

    private static let samplesPerGuide = 6
    /// A guide has no say beyond this.
    private static let guideReachMetres = 2500.0
    /// Far wider than a tile, so that neighbours agree along their edges.
    private static let guideSearchMetres = 3400.0
    /// Keeps a guide's weight finite right beside it.
    private static let softeningSquareMetres = 400.0

    /// Hills begin this far from the road, and grow over this much more.
    private static let levelMetres = 35.0
    private static let growthMetres = 800.0

    /// The ground stays under the road this far to each side, which is more than a cell's diagonal.
    private static let cuttingMetres = 21.0
    private static let cuttingSearchMetres = 32.0
    private static let cuttingDepth = 0.45

    private let road: Roadbed
    private let guides: [Guide]
    private let steepness: Double

    /// The relief says how mountainous the country is, from 0 to 1.
    init(around tile: Tile, road: Roadbed, relief: Double) {
        self.road = road
        let points = road.route.points
        guides = stride(from: 0, to: points.count, by: Self.samplesPerGuide)
            .filter { points[$0].distance(to: tile.low) < Self.guideSearchMetres }
            .map { Guide(point: points[$0], height: road.heights[$0]) }
        steepness = 0.08 + 0.62 * relief
    }

    func spot(at point: Point) -> Spot {
        var spot = spotLevelWithRoad(at: point)
        spot.height += hillHeight(at: spot)
        cutBelowRoad(&spot)
        return spot
    }

    /// At the mean height of the guides, of which the nearest count for far the most.
    private func spotLevelWithRoad(at point: Point) -> Spot {
        var weightedHeights = 0.0
        // Not quite nothing, for a place that no guide reaches.
        var weights = 1e-30
        var nearest = Self.guideReachMetres
        for guide in guides {
            let distance = guide.point.distance(to: point)
            guard distance < Self.guideReachMetres else { continue }
            let fade = 1 - distance / Self.guideReachMetres
            let closeness = fade / (distance * distance + Self.softeningSquareMetres)
            weightedHeights += guide.height * closeness * closeness
            weights += closeness * closeness
            nearest = min(nearest, distance)
        }
        return Spot(point: point, height: weightedHeights / weights, metresFromRoad: nearest)
    }

    /// Negative in a valley.
    private func hillHeight(at spot: Spot) -> Double {
        let mountains = spot.point.noise(metres: 420)
        let hills = 0.4 * spot.point.noise(metres: 130)
        let knolls = 0.1 * spot.point.noise(metres: 41)
        let roadLevel = 0.42
        let shape = mountains + hills + knolls - roadLevel
        let room = min(max(0, spot.metresFromRoad - Self.levelMetres), Self.growthMetres)
        return room * shape * steepness
    }

    /// Within a cell of any stretch of road the ground stays under it, so that no slope can cover it.
    private func cutBelowRoad(_ spot: inout Spot) {
        let points = road.route.points
        let nearby = road.samples(near: spot.point, within: Self.cuttingSearchMetres)
        for index in nearby where index + 1 < points.count {
            let stretch = Segment(points[index], points[index + 1])
            let distance = stretch.distance(to: spot.point)
            spot.metresFromRoad = min(spot.metresFromRoad, distance)
            guard distance < Self.cuttingMetres else { continue }
            let share = (spot.point - stretch.start).dot(stretch.direction) / road.route.spacing
            let rise = road.heights[index + 1] - road.heights[index]
            let roadHeight = road.heights[index] + rise * share
            spot.height = min(spot.height, roadHeight - Self.cuttingDepth)
        }
    }
}
