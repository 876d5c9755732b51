import Meshes

/// A sphere, in plain numbers: very many are compared, and vectors are slow in a debug build.
struct Ball: Sendable {
    let x: Double
    let y: Double
    let z: Double
    let radius: Double

    init(_ centre: Vector, radius: Double) {
        x = centre.x
        y = centre.y
        z = centre.z
        self.radius = radius
    }

    /// One that holds all the others, of which there is at least one.
    init(round balls: [Ball]) {
        let sum: Vector = balls.map(\.centre).reduce(.zero, +)
        let middle: Vector = sum / Double(balls.count)
        let reaches: [Double] = balls.map { ($0.centre - middle).length + $0.radius }
        self.init(middle, radius: reaches.max() ?? 0)
    }

    var centre: Vector { Vector(x, y, z) }

    func placed(by placement: Placement) -> Ball {
        Ball(placement.place(centre), radius: radius)
    }

    /// How deep the two lie in each other. Negative if they are apart.
    func depth(in other: Ball) -> Double {
        let apartX: Double = x - other.x
        let apartY: Double = y - other.y
        let apartZ: Double = z - other.z
        let squared: Double = apartX * apartX + apartY * apartY + apartZ * apartZ
        return radius + other.radius - squared.squareRoot()
    }
}
