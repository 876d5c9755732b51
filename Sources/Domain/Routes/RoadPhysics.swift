import Foundation
import Quantities

/// The power model of Martin, Milliken, Cobb, McFadden and Coggan (1998), in still air and without its small terms for
/// bearings and spinning wheels. Speeds are metres a second, and grades are rise over run.
public struct RoadPhysics: Sendable {
    private static let gravity = 9.80665
    /// Riders brake.
    static let topSpeed = 25.0
    private static let usualTrainerSpeed = 7.5
    /// A time is estimated piece by piece.
    private static let pieceMetres = 20.0
    private static let mostPieces = 60

    /// Rider and bike.
    public var kilograms: Double
    /// Kilograms to the cubic metre.
    public var airDensity = 1.225
    /// CdA, in square metres.
    public var dragArea = 0.32
    /// Crr, as a share of the weight on the road.
    public var rollingResistance = 0.004
    /// The share of the power at the pedals that reaches the wheel.
    public var efficiency = 0.976

    public init(kilograms: Double) {
        self.kilograms = kilograms
    }

    /// Steps the kinetic energy, because force is power over speed and has no bound at rest.
    public func speed(after seconds: Double, from start: Double, watts: Double, grade: Double) -> Double {
        // The resistance works over the distance at the mean of the two speeds, which makes steady speeds exact.
        let halfLoss = resistance(speed: start, grade: grade) / kilograms * seconds / 2
        let slowed = start - halfLoss
        let joules = max(0, watts) * efficiency * seconds
        let speedSquared = slowed * slowed + 2 * joules / kilograms
        let end = speedSquared.squareRoot() - halfLoss
        return end.clamped(to: 0...Self.topSpeed)
    }

    /// About how long that stretch takes at a steady power. `grade` gives the road's at a distance along it.
    func seconds(from start: Double, to end: Double, watts: Double, topSpeed: Double, grade: (Double) -> Double)
        -> Double
    {
        let pieces = Int(rounding: (end - start) / Self.pieceMetres).clamped(to: 1...Self.mostPieces)
        let metres = (end - start) / Double(pieces)
        return (0..<pieces).reduce(0) { seconds, piece in
            let middle = start + (Double(piece) + 0.5) * metres
            return seconds + metres / min(topSpeed, steadySpeed(watts: watts, grade: grade(middle)))
        }
    }

    /// Found by halving, and never quite zero.
    private func steadySpeed(watts: Double, grade: Double) -> Double {
        var slower = 0.1
        var faster = Self.topSpeed
        while faster - slower > 0.005 {
            let speed = (slower + faster) / 2
            if resistance(speed: speed, grade: grade) * speed < watts * efficiency {
                slower = speed
            } else {
                faster = speed
            }
        }
        return faster
    }

    /// The grade at which a trainer feels as this one would in a gear `ratio` times as big, at a usual trainer speed.
    public func grade(_ grade: Double, gearedBy ratio: Double) -> Double {
        let wanted = ratio * resistance(speed: Self.usualTrainerSpeed * ratio, grade: grade)
        let felt = resistance(speed: Self.usualTrainerSpeed, grade: grade)
        return grade + (wanted - felt) / weightNewtons
    }

    private var weightNewtons: Double { kilograms * Self.gravity }

    /// In newtons.
    private func resistance(speed: Double, grade: Double) -> Double {
        let angle = atan(grade)
        let air = airDensity * dragArea * speed * speed / 2
        let road = weightNewtons * (rollingResistance * cos(angle) + sin(angle))
        return air + road
    }
}
