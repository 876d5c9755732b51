import Foundation
import Quantities

/// The power model of Martin, Milliken, Cobb, McFadden and Coggan (1998). Grades are rise over run.
public struct RoadPhysics: Sendable {
    private static let gravity = 9.80665
    /// Riders brake.
    private static let topSpeed = 25.0

    /// Rider and bike.
    public var kilograms: Double
    public var airDensity = 1.225
    public var dragArea = 0.32
    public var rollingResistance = 0.004
    public var efficiency = 0.976
    /// The wheels' inertia over their radius squared.
    public var spinningKilograms = 0.0
    public var hasBearingLoss = false

    public init(kilograms: Double) { self.kilograms = kilograms }

    /// At the pedals.
    public func power(speed: Double, airSpeed: Double? = nil, grade: Double, acceleration: Double = 0) -> Double {
        speed
            * (resistance(speed: speed, airSpeed: airSpeed ?? speed, grade: grade) + (kilograms + spinningKilograms)
                * acceleration)
            / efficiency
    }

    /// Steps the kinetic energy, because force is power over speed and has no bound at rest.
    public func speed(after seconds: Double, from start: Double, watts: Double, grade: Double) -> Double {
        let mass = kilograms + spinningKilograms
        // The resistance works over the distance at the mean of the two speeds, which makes steady speeds exact.
        let halfLoss = resistance(speed: start, airSpeed: start, grade: grade) / mass * seconds / 2
        let gain = 2 * max(0, watts) * efficiency * seconds / mass
        return (((start - halfLoss) * (start - halfLoss) + gain).squareRoot() - halfLoss).clamped(to: 0...Self.topSpeed)
    }

    /// The grade at which a trainer feels as this one would in a gear `ratio` times as big, at a usual trainer speed.
    public func grade(_ grade: Double, gearedBy ratio: Double) -> Double {
        let usualSpeed = 7.5
        let wanted = ratio * resistance(speed: usualSpeed * ratio, airSpeed: usualSpeed * ratio, grade: grade)
        return grade + (wanted - resistance(speed: usualSpeed, airSpeed: usualSpeed, grade: grade))
            / (kilograms * Self.gravity)
    }

    private func resistance(speed: Double, airSpeed: Double, grade: Double) -> Double {
        let angle = atan(grade)
        let bearings = hasBearingLoss ? (91 + 8.7 * speed) / 1000 : 0
        return airDensity * dragArea * airSpeed * airSpeed / 2 + kilograms * Self.gravity
            * (rollingResistance * cos(angle) + sin(angle)) + bearings
    }
}
