import Meshes
import Routes

/// What covers open land, by its height and its slope.
struct Vegetation {
    /// Altitudes, in metres.
    private static let snowLine = 2870.0
    private static let rockLine = 2680.0
    private static let treeLine = 2050.0
    private static let coniferLine = 900.0
    /// How far those lines wander, from their lowest to their highest.
    private static let wanderMetres = 300.0

    /// As the cosine of the slope. On steeper ground there is only rock.
    private static let flatnessForPlants = 0.74

    /// The share of spots that have a tree.
    private static let forestDensity = 0.42
    private static let openDensity = 0.015
    private static let lowlandConiferShare = 0.25

    private let point: Point
    /// Its height as the plants feel it.
    private let altitude: Double
    private let flatness: Double
    /// From 0 in the open to 1 in a forest.
    private let wooded: Double

    init(at spot: HeightField.Spot) {
        point = spot.point
        altitude = spot.height + Self.wanderMetres * (point.noise(metres: 170) - 0.5)
        flatness = spot.normal.y
        let forest = Self.ramp(point.noise(metres: 260, shift: Point(50, 9)), around: 0.52, over: 0.14)
        wooded = forest * (1 - Self.ramp(altitude, around: Self.treeLine, over: 150))
    }

    var colour: Colour {
        let grass = Palette.meadow.mixed(with: Palette.alpineGrass, Self.ramp(altitude, around: 1900, over: 500))
        let plants = grass.mixed(with: Palette.forest, max(wooded, 0.3 * point.noise(metres: 35)))
        let steep = 1 - Self.ramp(flatness, around: Self.flatnessForPlants, over: 0.14)
        let bare = max(steep, Self.ramp(altitude, around: Self.rockLine, over: 300))
        let rock = Palette.rock.mixed(with: Palette.darkRock, point.noise(metres: 55, shift: Point(7, 3)))
        let snowy = Self.ramp(altitude, around: Self.snowLine, over: 120) * (1 - 0.7 * steep)
        return plants.mixed(with: rock, bare).mixed(with: Palette.snow, snowy)
    }

    var tree: Tree? {
        guard altitude < Self.treeLine, flatness > Self.flatnessForPlants else { return nil }
        guard point.chance(.hasTree) < max(Self.openDensity, wooded * Self.forestDensity) else { return nil }
        let isConifer = altitude > Self.coniferLine || point.chance(.countryTreeKind) < Self.lowlandConiferShare
        return isConifer ? .conifer : .broadleaf
    }

    /// From 0 to 1, as the value passes the middle.
    private static func ramp(_ value: Double, around middle: Double, over width: Double) -> Double {
        min(1, max(0, 0.5 + (value - middle) / width))
    }
}
