/// How far someone has come along a ride, and how fast they go.
public struct Headway: Equatable, Sendable {
    private static let stepsPerSecond = 10
    /// In metres a second squared, for a turn that is chosen at the last moment.
    private static let hardestBraking = 5.0

    public internal(set) var metres = 0.0
    /// In metres a second.
    public internal(set) var speed = 0.0

    /// `grade` gives the road's at a distance along the ride.
    mutating func rideOneSecond(
        watts: Double, physics: RoadPhysics, bends: Bends, topSpeed: Double, grade: (Double) -> Double
    ) {
        let stepSeconds = 1 / Double(Self.stepsPerSecond)
        speed = max(0, min(speed, topSpeed))
        for _ in 0..<Self.stepsPerSecond {
            let rolling = physics.speed(after: stepSeconds, from: speed, watts: watts, grade: grade(metres))
            let braked = max(bends.topSpeed(at: metres), speed - Self.hardestBraking * stepSeconds)
            let newSpeed = min(rolling, braked, topSpeed)
            metres += (speed + newSpeed) / 2 * stepSeconds
            speed = newSpeed
        }
    }
}
