import Activities
import Quantities
import Riding
import Routes
import Testing
import Workouts

@Suite struct RoadRideTests {
    private func course(grade: Double) throws -> Course {
        try .route(slope(metres: 5000, grade: grade), ghost: [])
    }

    private func climb(difficultyPercent: Int, gears: Int) throws -> Bench {
        var kit = Kit()
        kit.difficultyPercent = difficultyPercent
        let bench = try Bench(nil, kit: kit, course: course(grade: 0.08))
        bench.send(.adjust(by: gears))
        return bench.pass(30)
    }

    @Test func difficultyAndGearsChangeTheFeelAndNeverTheSpeed() throws {
        let full = try climb(difficultyPercent: 100, gears: 0)
        let halved = try climb(difficultyPercent: 50, gears: 0)
        let gearedDown = try climb(difficultyPercent: 100, gears: -4)
        #expect(full.engine.load == .grade(percent: 8))
        #expect(halved.engine.load == .grade(percent: 4))
        #expect(gearedDown.engine.load == .grade(percent: 5.6))

        let metres = try #require(full.snapshot.metres)
        #expect(metres > 50)
        #expect(halved.snapshot.metres == metres)
        #expect(gearedDown.snapshot.metres == metres)
    }

    @Test func aWorkoutHoldsItsPowerWhileTheRoadGoesBy() throws {
        let bench = try Bench(course: course(grade: 0.05)).pass(30)
        let metres = try #require(bench.snapshot.metres)
        let altitudes = bench.recorded.map { $0.values[.altitude] ?? 0 }
        #expect(bench.targets == [200])
        #expect(metres > 60)
        #expect(bench.recorded.allSatisfy { $0.values[.latitude] != nil })
        // The slope starts at 1000 m, and altitude is recorded in fifths of a metre.
        #expect(altitudes.allSatisfy { $0 >= 5000 })
    }

    @Test func coastingDownhillIsStillRiding() throws {
        let bench = try Bench(nil, course: course(grade: -0.06)).pass(10)
        bench.pedal(watts: 0, rpm: 0)
        let snapshot = bench.pass(60).snapshot
        let speed = try #require(snapshot.values[.speed])
        #expect(snapshot.state == .riding)
        #expect(speed > 12)
    }
}
