import Quantities
import Routes
import TestSupport
import Testing

@Suite struct FaultyTrackTests {
    private struct Fix {
        var latitude: Double
        var longitude = 10.0
        var height: Double
    }

    /// A ten-thousandth of a degree.
    private static let hopMetres = 11.1195

    /// A hundred hops due north, each 0.4 m up, which is 3.6%.
    private func hill(from height: Double = 800) -> [Fix] {
        (0...100).map { Fix(latitude: 45 + Double($0) / 10_000, height: height + 0.4 * Double($0)) }
    }

    private func read(_ fixes: [Fix], times: Int = 1) throws -> (route: Route, warnings: [String]) {
        let points = fixes.map { "<trkpt lat='\($0.latitude)' lon='\($0.longitude)'><ele>\($0.height)</ele></trkpt>" }
        let segments = String(repeating: "<trkseg>\(points.joined())</trkseg>", count: times)
        return try Route.read(gpx: Array("<gpx><trk>\(segments)</trk></gpx>".utf8), fallbackName: "Hill")
    }

    @Test(arguments: [(0...9, 36.0), (50...50, 40), (30...70, 40), (96...100, 38)])
    func heightsOfZeroOnAHillAreUnknown(zeros: ClosedRange<Int>, ascent: Double) throws {
        var fixes = hill()
        for index in zeros {
            fixes[index].height = 0
        }
        let route = try read(fixes).route
        #expect(isClose(route.ascent, to: ascent, within: 0.5))
        #expect(isClose(route.steepestGrade, to: 0.036, within: 0.001))
    }

    @Test func aRoadThatClimbsFromTheSeaKeepsItsZeros() throws {
        let sparse = [Fix(latitude: 45, height: 0), Fix(latitude: 45.01, height: 0), Fix(latitude: 45.02, height: 120)]
        #expect(try isClose(read(sparse).route.ascent, to: 120, within: 0.1))
        #expect(try isClose(read(hill(from: 0)).route.ascent, to: 40, within: 0.1))
    }

    @Test func aLoneSpikeInTheHeightsIsLeftOut() throws {
        var fixes = hill()
        fixes[40].height = 2500
        #expect(try isClose(read(fixes).route.ascent, to: 40, within: 0.1))
    }

    @Test(arguments: [(50...50, 100.0), (20...24, 100), (1...1, 100), (0...0, 99), (0...2, 97), (100...100, 99)])
    func strayPointsAreLeftOutAndCounted(strays: ClosedRange<Int>, hops: Double) throws {
        var fixes = hill()
        for index in strays {
            fixes[index].longitude = 10.3
        }
        let file = try read(fixes)
        #expect(isClose(file.route.metres, to: hops * Self.hopMetres, within: 0.1))
        #expect(file.warnings == ["\(strays.count) of its points have no sound position and were left out."])
    }

    @Test func aLongWaitForAFixAtZeroDegreesIsLeftOut() throws {
        let waiting = Array(repeating: Fix(latitude: 0, longitude: 0, height: 0), count: 60)
        #expect(try isClose(read(waiting + hill()).route.metres, to: 100 * Self.hopMetres, within: 0.1))
    }

    @Test func aTunnelIsNoStray() throws {
        var fixes = hill()
        for index in 50...100 {
            fixes[index].latitude += 0.02
        }
        let file = try read(fixes)
        #expect(isClose(file.route.metres, to: 300 * Self.hopMetres, within: 0.1))
        #expect(file.warnings == [])
    }

    @Test func aPlannedWayOutAndBackIsNoStray() throws {
        let fixes = [0, 1, 2, 3, 4, 9, 4, 3, 2, 1, 0].map { Fix(latitude: 45 + $0 / 100, height: 100) }
        #expect(try isClose(read(fixes).route.metres, to: 1800 * Self.hopMetres, within: 1))
    }

    @Test func heightsThatAddUpToMoreThanCanBeStoredAreRefused() {
        let wall = [Fix(latitude: 45, height: 1), Fix(latitude: 45.001, height: 9000)]
        let reason = refusal { try read(wall, times: 120) }
        #expect(reason == "Its segments climb or fall over 1,000 km in all. Check its heights.")
    }

    @Test(.enabled(if: Shared.isPresent), arguments: ["route-zero-heights.gpx", "route-stray-point.gpx"])
    func aSampleGivesItsValues(name: String) throws {
        let route = try Route.read(gpx: Misread.bytes(name), fallbackName: name).route
        let values = ["distance_m": route.metres, "ascent_m": route.ascent, "max_grade_pct": route.steepestGrade * 100]
        #expect(Misread.differences(in: name, from: values) == [])
    }
}
