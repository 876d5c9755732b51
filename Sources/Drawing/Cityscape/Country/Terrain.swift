import Routes

/// The heights of the land in one tile. Real land is bent to meet the road. Made-up land follows the road, and grows
/// hillier away from it.
struct Terrain {
    /// The ground at one place.
    struct Spot {
        let point: Point
        var height: Double
        var metresFromRoad: Double
        var isSea = false
    }

    /// A sample of the road that the land takes its height from.
    private struct Guide {
        let point: Point
        let along: Double
        let height: Double
        /// Of the road above the real land.
        var excess = 0.0
    }

    /// What the guides say of a place. The nearest count for far the most.
    private struct Bearing {
        var roadHeight = 0.0
        var excess = 0.0
        var metresFromRoad = Terrain.guideReachMetres
        var along = 0.0
    }

    private static let samplesPerGuide = 4
    /// Real land is bent out to this far from the road.
    private static let bendingMetres = 200.0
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
    private static let cuttingMetres = 15.5
    private static let cuttingSearchMetres = 50.0
    /// Beyond that, a bank rises no more steeply than this.
    private static let bankSlope = 0.9
    private static let cuttingDepth = 0.45

    private let road: Roadbed
    private let land: RealLand?
    private let guides: [Guide]
    private let steepness: Double

    /// The relief says how mountainous made-up country is, from 0 to 1.
    init(around tile: Tile, road: Roadbed, land: RealLand?, relief: Double) {
        self.road = road
        self.land = land
        let samples = stride(from: 0, to: road.points.count, by: Self.samplesPerGuide)
        guides = samples.filter { road.points[$0].distance(to: tile.low) < Self.guideSearchMetres }.map { index in
            var guide = Guide(
                point: road.points[index], along: road.along(ofSample: index), height: road.heights[index])
            guide.excess = land?.sight(at: guide.point, from: guide.along).map { guide.height - $0.height } ?? 0
            return guide
        }
        steepness = 0.08 + 0.62 * relief
    }

    func spot(at point: Point) -> Spot {
        let bearing = bearing(of: point)
        var spot = Spot(point: point, height: bearing.roadHeight, metresFromRoad: bearing.metresFromRoad)
        switch land?.sight(at: point, from: bearing.along) {
        case .land(let height):
            let nearness = max(0, 1 - bearing.metresFromRoad / Self.bendingMetres)
            spot.height = height + bearing.excess * nearness * (2 - nearness) + roughness(at: spot)
        case .sea(let level):
            spot.height = level
            spot.isSea = true
        case nil:
            spot.height += hillHeight(at: spot)
        }
        cutBelowRoad(&spot)
        return spot
    }

    private func bearing(of point: Point) -> Bearing {
        var bearing = Bearing()
        // Not quite nothing, for a place that no guide reaches.
        var weights = 1e-30
        for guide in guides {
            let distance = guide.point.distance(to: point)
            guard distance < Self.guideReachMetres else { continue }
            let fade = 1 - distance / Self.guideReachMetres
            let closeness = fade / (distance * distance + Self.softeningSquareMetres)
            let weight = closeness * closeness
            bearing.roadHeight += guide.height * weight
            bearing.excess += guide.excess * weight
            weights += weight
            if distance < bearing.metresFromRoad {
                bearing.metresFromRoad = distance
                bearing.along = guide.along
            }
        }
        bearing.roadHeight /= weights
        bearing.excess /= weights
        return bearing
    }

    /// A survey is far smoother than any mountain.
    private func roughness(at spot: Spot) -> Double {
        let bumps = 2 * spot.point.noise(metres: 60) + spot.point.noise(metres: 22) - 1.5
        return bumps * steepness * min(6, spot.metresFromRoad / 12)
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
        let points = road.points
        let nearby = road.samples(near: spot.point, within: Self.cuttingSearchMetres)
        for index in nearby where index + 1 < points.count {
            let stretch = Segment(points[index], points[index + 1])
            let distance = stretch.distance(to: spot.point)
            spot.metresFromRoad = min(spot.metresFromRoad, distance)
            guard distance < Self.cuttingSearchMetres - road.route.spacing else { continue }
            let bank = max(0, distance - Self.cuttingMetres) * Self.bankSlope
            let share = (spot.point - stretch.start).dot(stretch.direction) / road.route.spacing
            let rise = road.heights[index + 1] - road.heights[index]
            let roadHeight = road.heights[index] + rise * share
            spot.height = min(spot.height, roadHeight - Self.cuttingDepth + bank)
        }
    }
}
