import Meshes
import Routes

/// The world round a course, in square tiles that the page fetches as the rider comes near.
public protocol Scenery: Sendable {
    /// The length of a tile's side.
    var tileMetres: Double { get }
    /// Beyond this there is only the horizon, or else haze.
    var sightMetres: Double { get }
    /// Whose heights the land has. Nil if it is made up or level, and then there is no horizon.
    var groundSource: Ground.Source? { get }

    /// Tiles are counted east and north from the origin. Its first node is the scenery, and its second what a slow
    /// screen can do without. Its extras hold its signs, and its part of the flat map as SVG paths.
    func tile(x: Int, y: Int) -> Model
    /// The far land, as seen from that tile.
    func horizon(x: Int, y: Int) -> Model
    /// The road from a little behind the rider to a little ahead.
    func trail(of journey: Journey) -> [TrailPoint]
}

/// A point on the rider's way, for the 3D view to glide through.
public struct TrailPoint: Sendable {
    /// The distance along the ride at which it is passed.
    public let metres: Double
    public let place: Vector
}

/// Where a trail's points lie. They keep to whole steps, so that they stay put as the rider moves.
enum TrailSpacing {
    static let aheadMetres = 75.0
    private static let behindMetres = 27.0
    private static let stepMetres = 3.0

    static func marks(around metres: Double) -> StrideThrough<Double> {
        let nearestStep = (metres / stepMetres).rounded() * stepMetres
        return stride(from: nearestStep - behindMetres, through: metres + aheadMetres, by: stepMetres)
    }
}

extension Point {
    /// The same place in the 3D view, where north is away from the usual camera.
    public func at(height: Double) -> Vector { Vector(x, height, -y) }
}

extension Vector {
    /// The place on the map that lies under it.
    public var onMap: Point { Point(x, -z) }
}
