import Meshes
import Routes

/// One triangle of the land, and what grows on it.
struct Facet {
    /// Altitudes, in metres.
    private static let snowLine = 2720.0
    private static let rockLine = 2500.0
    private static let treeLine = 2080.0
    private static let alpineLine = 2050.0
    private static let coniferLine = 900.0
    /// How far those lines wander, from their lowest to their highest.
    private static let wanderMetres = 260.0

    /// On steeper ground than these there is only rock.
    private static let flatnessForSnow = 0.7
    private static let flatnessForPlants = 0.74

    /// Trees stand clear of the road, and only where they can be seen from it.
    private static let treeClearanceMetres = 7.0
    private static let treeSightMetres = 450.0
    /// The share of facets that have a tree.
    private static let forestDensity = 0.36
    private static let openDensity = 0.02
    private static let lowlandConiferShare = 0.25

    fileprivate let corners: [Vector]
    fileprivate let middle: Point
    fileprivate let height: Double
    /// Its height as the plants feel it.
    private let altitude: Double
    /// The cosine of its slope.
    private let flatness: Double
    /// Of its nearest corner.
    private let metresFromRoad: Double

    init(_ a: Terrain.Spot, _ b: Terrain.Spot, _ c: Terrain.Spot) {
        corners = [a.point.at(height: a.height), b.point.at(height: b.height), c.point.at(height: c.height)]
        middle = (a.point + b.point + c.point) * (1.0 / 3)
        height = (a.height + b.height + c.height) / 3
        altitude = height + Self.wanderMetres * (middle.noise(metres: 70) - 0.5)
        let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalized
        flatness = abs(normal.y)
        metresFromRoad = min(a.metresFromRoad, b.metresFromRoad, c.metresFromRoad)
    }

    fileprivate var colours: [Colour] {
        if altitude > Self.snowLine, flatness > Self.flatnessForSnow { return Palette.snow }
        if altitude > Self.rockLine || flatness < Self.flatnessForPlants { return Palette.rock }
        if altitude > Self.alpineLine { return Palette.alpineGrass }
        return Palette.meadow
    }

    fileprivate var tree: Tree? {
        guard altitude < Self.treeLine, flatness > Self.flatnessForPlants else { return nil }
        guard metresFromRoad > Self.treeClearanceMetres, metresFromRoad < Self.treeSightMetres else { return nil }
        let isForest = middle.noise(metres: 160, shift: Point(50, 9)) > 0.56
        let density = isForest ? Self.forestDensity : Self.openDensity
        guard middle.chance(.hasTree) < density else { return nil }
        let isConifer = altitude > Self.coniferLine || middle.chance(.countryTreeKind) < Self.lowlandConiferShare
        return isConifer ? .conifer : .broadleaf
    }
}

extension Mesh {
    mutating func add(_ facet: Facet) {
        addFace(facet.corners, facet.middle.pick(from: facet.colours), facing: .up)
        if let tree = facet.tree {
            add(tree, at: facet.middle, groundHeight: facet.height)
        }
    }
}
