import Quantities

/// The bends just ahead of a rider, and how fast each can be taken.
struct Bends {
    private struct Limit {
        /// Along the ride.
        let metres: Double
        let speed: Double
    }

    static let none = Bends(limits: [])
    /// Far enough to brake from top speed.
    static let sightMetres = 110.0

    /// In metres a second squared. This much sideways is a lean of 29 degrees.
    private static let grip = 5.5
    private static let braking = 3.0
    /// A bend is judged over this much to each side, which a track's wobbles are lost in.
    private static let chordMetres = 12.0
    private static let stepMetres = 4.0
    /// A gentler bend can be taken at any speed.
    private static let leastRadians = 0.05
    /// No bend has to be taken slower, in metres a second.
    private static let leastSpeed = 5.0

    private let limits: [Limit]

    /// The fastest that a rider can go there, and still slow down for each.
    func topSpeed(at metres: Double) -> Double {
        let speeds = limits.lazy.filter { $0.metres > metres - Self.stepMetres }.map { limit in
            (limit.speed * limit.speed + 2 * Self.braking * max(0, limit.metres - metres)).squareRoot()
        }
        return speeds.min() ?? .infinity
    }
}

extension Bends {
    /// `point` gives where the road is at a distance along the ride.
    init(aheadOf metres: Double, point: (Double) -> Point) {
        let first = (metres / Self.stepMetres).rounded(.down) * Self.stepMetres
        let marks = stride(from: first, through: first + Self.sightMetres, by: Self.stepMetres)
        limits = marks.compactMap { mark in
            let here = point(mark)
            let arriving = here - point(mark - Self.chordMetres)
            let leaving = point(mark + Self.chordMetres) - here
            let radians = abs(arriving.radians(to: leaving))
            guard arriving.length > 1, leaving.length > 1, radians > Self.leastRadians else { return nil }
            let radius = Self.chordMetres / radians
            return Limit(metres: mark, speed: max(Self.leastSpeed, (Self.grip * radius).squareRoot()))
        }
    }
}
