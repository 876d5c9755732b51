import Meshes
import Quantities
import Routes

/// The land of one tile of a city, and a little beyond. It meets the streets, never covers one, and ends at the shore.
final class CityGround {
    static let cellMetres = 4.0
    /// A building lies whole in one tile, and may reach this far out of it.
    private static let marginMetres = 200.0
    /// The land is bent toward a street from this far off.
    private static let bendingMetres = 30.0
    /// Every corner of a cell that touches a street stays under it, which takes a cell's diagonal.
    private static let vergeMetres = 5.7
    private static let vergeDepth = 0.18
    private static let seaDepth = 2.0
    private static let shoreSlope = 1.6

    let seaLevel: Double
    /// What lies in the tile and its margin.
    let sea: [[Point]]
    private let city: City
    private let layout: StreetLayout
    private let shore: [Segment]
    private var corners: [Point: (height: Double, metresFromStreet: Double)] = [:]

    init(of tile: Tile, in city: City, layout: StreetLayout) {
        self.city = city
        self.layout = layout
        seaLevel = city.seaLevel
        let box = tile.box.widened(by: Self.marginMetres)
        sea = city.sea.map { $0.clipped(to: box) }.filter { !$0.isEmpty }
        shore = sea.flatMap(\.sides).filter { $0.box.widened(by: 1).overlaps(tile.box.widened(by: 20)) }
    }

    /// The lowest corner of the cell that holds that point. Whatever reaches down to it cannot float.
    func lowest(at point: Point) -> Double {
        cellCorners(round: point).map(height).min() ?? 0
    }

    func highest(at point: Point) -> Double {
        cellCorners(round: point).map(height).max() ?? 0
    }

    func height(atCorner point: Point) -> Double { corner(point).height }

    /// At most the distance over which the land is bent.
    func metresFromStreet(atCorner point: Point) -> Double { corner(point).metresFromStreet }

    private func cellCorners(round point: Point) -> [Point] {
        let low = Point((point.x / Self.cellMetres).rounded(.down), (point.y / Self.cellMetres).rounded(.down))
        return [Point(0, 0), Point(1, 0), Point(0, 1), Point(1, 1)].map { (low + $0) * Self.cellMetres }
    }

    private func corner(_ point: Point) -> (height: Double, metresFromStreet: Double) {
        if let known = corners[point] { return known }
        let streets = NearStreets(to: point, in: layout)
        let natural = city.ground?.height(at: city.streets.origin.moved(by: point)) ?? streets.meanHeight ?? 0
        let freedom = ((streets.metres - Self.vergeMetres) / (Self.bendingMetres - Self.vergeMetres)).clamped(to: 0...1)
        let streetLevel = streets.meanHeight ?? natural
        let bent = streetLevel + (natural - streetLevel) * freedom * freedom * (3 - 2 * freedom)
        let height = min(shapedByShore(bent, at: point), streets.ceiling) - Self.vergeDepth
        corners[point] = (height, streets.metres)
        return (height, streets.metres)
    }

    /// The survey does not agree with the coastline, and the coastline is right.
    private func shapedByShore(_ height: Double, at point: Point) -> Double {
        guard !city.sea.isEmpty else { return height }
        let metres = shore.lazy.map { $0.distance(to: point) }.min() ?? .infinity
        if point.isInside(sea) {
            return seaLevel - min(Self.seaDepth, metres * Self.shoreSlope)
        }
        return min(max(height, seaLevel + StreetHeights.quayHeight), seaLevel + metres * Self.shoreSlope)
    }

    /// What the streets round a point ask of the land there.
    private struct NearStreets {
        /// From the nearest pavement of an open street.
        private(set) var metres = CityGround.bendingMetres
        /// Nil if none is near.
        private(set) var meanHeight: Double?
        private(set) var ceiling = Double.infinity

        init(to point: Point, in layout: StreetLayout) {
            var sum = 0.0
            var weights = 0.0
            for piece in layout.pieces(near: point, within: CityGround.bendingMetres + 6)
            where piece.structure != .tunnel {
                let gap = max(0, piece.segment.distance(to: point) - piece.reach)
                if gap < CityGround.vergeMetres, !piece.isJunction {
                    ceiling = min(ceiling, piece.height(abreastOf: point))
                }
                guard piece.structure == .open, gap < CityGround.bendingMetres else { continue }
                let closeness = (1 - gap / CityGround.bendingMetres) / (gap * gap + 9)
                sum += piece.near.height * closeness * closeness
                weights += closeness * closeness
                metres = min(metres, gap)
            }
            meanHeight = weights > 0 ? sum / weights : nil
        }
    }
}

extension City {
    /// The streets of a city without heights lie at 0.
    var seaLevel: Double { ground == nil ? -StreetHeights.quayHeight : 0 }
}
