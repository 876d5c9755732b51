import Foundation
import Quantities

/// A square of the web Mercator map, as tile servers number them: from the north-west corner of the world.
public struct MapTile: Hashable, Comparable, Sendable {
    /// Of a tile's side.
    public static let pixels = 256
    static let zooms = 0...15
    /// The projection has no poles.
    private static let mostLatitude = 85.0

    public let zoom: Int
    public let x: Int
    public let y: Int

    /// `x` wraps round the world.
    public init(zoom: Int, x: Int, y: Int) {
        self.zoom = zoom.clamped(to: Self.zooms)
        let count = 1 << self.zoom
        self.x = (x % count + count) % count
        self.y = y.clamped(to: 0...(count - 1))
    }

    /// Those that reach to within that distance of any of the places, in order.
    static func covering(_ places: [Coordinate], within metres: Double, zoom: Int) -> [MapTile] {
        var tiles: Set<MapTile> = []
        let equatorMetres = 360 * Coordinate.metresPerDegree
        for place in places {
            let middle = position(of: place, zoom: zoom)
            let tileMetres =
                equatorMetres * max(cos(mostLatitude * .pi / 180), place.longitudeScale) / Double(1 << zoom)
            func span(round value: Double) -> ClosedRange<Int> {
                let reach = metres / tileMetres
                return Int(rounding: (value - reach).rounded(.down))...Int(rounding: (value + reach).rounded(.down))
            }
            for x in span(round: middle.x) {
                for y in span(round: middle.y) {
                    tiles.insert(MapTile(zoom: zoom, x: x, y: y))
                }
            }
        }
        return tiles.sorted()
    }

    /// In tiles, east and south.
    static func position(of place: Coordinate, zoom: Int) -> (x: Double, y: Double) {
        let count = Double(1 << zoom)
        let latitude = place.latitude.clamped(to: -mostLatitude...mostLatitude) * .pi / 180
        let south: Double = (1 - asinh(tan(latitude)) / .pi) / 2
        return (count * (place.longitude + 180) / 360, count * south)
    }

    /// A pixel's value belongs at its centre.
    public func place(ofColumn column: Int, row: Int) -> Coordinate {
        let count = Double(1 << zoom)
        let east = (Double(x) + (Double(column) + 0.5) / Double(Self.pixels)) / count
        let south = (Double(y) + (Double(row) + 0.5) / Double(Self.pixels)) / count
        let latitude: Double = atan(sinh(.pi * (1 - 2 * south)))
        return Coordinate(latitude * 180 / .pi, east * 360 - 180)
    }

    /// From west to east, so that a long route is done with one height file before it needs the next.
    public static func < (a: MapTile, b: MapTile) -> Bool { (a.zoom, a.x, a.y) < (b.zoom, b.x, b.y) }
}
