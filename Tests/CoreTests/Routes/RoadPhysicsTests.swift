import Routes
import TestSupport
import Testing

@Suite struct RoadPhysicsTests {
    private let physics = RoadPhysics(kilograms: 83)

    /// The worked example of Martin and others (1998), where 213.36 W take a rider from 8.28 to 8.45 m/s in 56.42 s.
    @Test func thePublishedExampleSpeedsUpAsItsRiderDid() {
        let speed = 8.36
        let airSpeed = 10.91
        let acceleration: Double = (8.45 - 8.28) / 56.42
        // The paper's terms that the model leaves out.
        let bearingWatts = 1.40
        let spinningWatts = 0.04

        var physics = RoadPhysics(kilograms: 90)
        physics.airDensity = 1.2234
        physics.rollingResistance = 0.0032
        // The head wind acts as a larger area would in still air.
        let windFactor = (airSpeed * airSpeed) / (speed * speed)
        physics.dragArea = (0.2565 + 0.0044) * windFactor

        func speedGain(watts: Double) -> Double {
            let seconds = 0.01
            let end = physics.speed(after: seconds, from: speed, watts: watts, grade: 0.003)
            return (end - speed) / seconds
        }
        let watts = 213.36 - bearingWatts - spinningWatts
        #expect(speedGain(watts: watts - 0.1) < acceleration)
        #expect(speedGain(watts: watts + 0.1) > acceleration)
    }

    @Test(
        arguments: [
            (100, 0, 26.03),
            (200, 0, 33.96),
            (300, 0, 39.41),
            (200, 5, 14.87),
            (300, 8, 14.75),
            (0, -5, 49.73),
            (200, -5, 57.30),
        ] as [(Double, Double, Double)]
    )
    func aRideFromRestSettlesAtItsSteadySpeed(watts: Double, percent: Double, kilometresAnHour: Double) throws {
        let course = try Course.route(slope(metres: 8000, grade: percent / 100), ghost: [])
        var journey = Journey(course)
        for _ in 0..<300 {
            journey.rideOneSecond(on: course, watts: watts, physics: physics)
        }
        #expect(isClose(journey.speed * 3.6, to: kilometresAnHour, within: kilometresAnHour * 0.003))
    }

    /// 200 J in 100 kg make 2 m/s.
    @Test func withNoLossesAllWorkBecomesSpeed() {
        var ideal = RoadPhysics(kilograms: 100)
        ideal.dragArea = 0
        ideal.rollingResistance = 0
        ideal.efficiency = 1
        #expect(ideal.speed(after: 1, from: 0, watts: 200, grade: 0) == 2)
    }

    @Test func aRiderNeverRollsBackward() {
        #expect(physics.speed(after: 1, from: 0.1, watts: 0, grade: 0.15) == 0)
    }

    @Test func aRiderBrakesAtNinetyKilometresAnHour() {
        #expect(physics.speed(after: 1, from: 25, watts: 500, grade: -0.25) == 25)
    }

    /// At 7.5 m/s on the flat the resistance is 14.28 N. Twice the gear meets 47.36 N, twice over, which is 80.43 N
    /// more, or 9.88% of the rider's weight.
    @Test(arguments: [(1.0, 0.0), (2.0, 0.0988)])
    func aBiggerGearFeelsLikeAHill(ratio: Double, grade: Double) {
        #expect(isClose(physics.grade(0, gearedBy: ratio), to: grade, within: 0.0001))
    }
}
