import Quantities
import Routes
import TestSupport
import Testing

/// A hundredth of a degree of latitude is 1111.95 m.
@Suite struct GPXRouteTests {
    private static let samples = Shared.json("samples/routes/expected.json")["files"].members

    private static let climb = """
        <trkseg>
        <trkpt lat="46.00" lon="10"><ele>500</ele><name>Start</name></trkpt>
        <trkpt lat="46.01" lon="10"/>
        <trkpt lat="46.02" lon="10"><ele>600</ele></trkpt>
        </trkseg>
        """
    private static let planned = #"<rte><name>Plan</name><rtept lat="0" lon="0"/><rtept lat="0" lon="0.01"/></rte>"#

    private func read(_ content: String) throws -> (route: Route, warnings: [String]) {
        try Route.read(gpx: Array("<gpx>\(content)</gpx>".utf8), fallbackName: "Sunday.gpx")
    }

    @Test func aTrackGivesItsLengthHeightsAndPlaces() throws {
        let file = try read("<trk>\(Self.climb)</trk>")
        let route = file.route
        #expect(file.warnings.isEmpty)
        #expect(isClose(route.metres, to: 2223.9, within: 0.01))
        #expect(isClose(route.ascent, to: 100, within: 0.01))
        #expect(isClose(route.elevation(at: 1111.95), to: 550, within: 0.01))
        #expect(isClose(route.steepestGrade, to: 0.045, within: 0.0002))
        #expect(route.points.last == Point(0, 2223.9))
        #expect(route.places?.last == Coordinate(latitude: 46.02, longitude: 10))
    }

    @Test func aJumpBetweenSegmentsAddsNeitherLengthNorHeight() throws {
        let descent = """
            <trkseg>
            <trkpt lat="47.00" lon="11"><ele>2000</ele></trkpt>
            <trkpt lat="47.01" lon="11"><ele>1970</ele></trkpt>
            </trkseg>
            """
        let route = try read("<trk>\(Self.climb)\(descent)</trk>").route
        #expect(isClose(route.metres, to: 3335.85, within: 0.01))
        #expect(route.elevations.last == 570)
        #expect(route.places?.last == Coordinate(latitude: 47.01, longitude: 11))
    }

    @Test func aPlannedRouteIsRiddenOnlyWhereThereIsNoTrack() throws {
        #expect(try isClose(read(Self.planned).route.metres, to: 1111.95, within: 0.01))
        #expect(try isClose(read("\(Self.planned)<trk>\(Self.climb)</trk>").route.metres, to: 2223.9, within: 0.01))
    }

    @Test func withNoHeightsTheRoadIsFlat() throws {
        let file = try read(Self.planned)
        #expect(file.route.ascent == 0)
        #expect(file.warnings == ["It has no heights, so it is ridden flat."])
    }

    @Test func impossiblePointsAndHeightsAreLeftOut() throws {
        let faults = """
            <trkpt lat="91" lon="10"/><trkpt lon="10"/><trkpt lat="46.01" lon="10"><ele>32767</ele></trkpt>
            """
        let track = Self.climb.replacing(#"<trkpt lat="46.01" lon="10"/>"#, with: faults)
        let file = try read("<trk>\(track)</trk>")
        #expect(isClose(file.route.metres, to: 2223.9, within: 0.01))
        #expect(isClose(file.route.ascent, to: 100, within: 0.01))
        #expect(file.warnings == ["2 of its points have no sound position and were left out."])
    }

    static let namedContents = [
        ("<metadata><name>Planner</name></metadata><trk><name>Climb</name>\(climb)</trk>", "Climb"),
        ("<metadata><name>Planner</name></metadata>\(planned)", "Plan"),
        ("<metadata><name>Planner</name></metadata><trk>\(climb)</trk>", "Planner"),
        ("<trk>\(climb)</trk>", "Sunday"),
    ]

    @Test(arguments: namedContents)
    func theNearestNameIsTaken(content: String, name: String) throws {
        #expect(try read(content).route.name == name)
    }

    @Test(arguments: [
        #"<wpt lat="0" lon="0"/><wpt lat="0" lon="0.01"/>"#,
        #"<rte><rtept lat="0" lon="0"/><rtept lat="0" lon="0.0001"/></rte>"#,
        #"<rte><rtept lat="0" lon="0"/><rtept lat="0" lon="18"/></rte>"#,
    ])
    func waypointsAndTracksTooShortOrTooLongAreRefused(content: String) {
        #expect(throws: Problem.self) { try read(content) }
    }

    @Test func aCutOffFileIsRefused() {
        let bytes = Array("<gpx><trk>\(Self.climb)".utf8)
        #expect(throws: Problem("It is cut off, or not a GPX file. Download or save it again.")) {
            try Route.read(gpx: bytes, fallbackName: "")
        }
    }

    @Test(.enabled(if: Shared.isPresent), arguments: samples.keys.sorted())
    func aSampleGivesItsDistance(name: String) throws {
        let bytes = try Shared.bytes("samples/routes/" + name)
        let wanted = try #require(Self.samples[name])
        guard let metres = wanted["distance_m"].number, metres > 0 else {
            #expect(throws: Problem.self) { try Route.read(gpx: bytes, fallbackName: name) }
            return
        }
        let route = try Route.read(gpx: bytes, fallbackName: name).route
        let rawAscent = wanted["ascent_raw_m"].number ?? 0
        let cutOff = Array(bytes.prefix(bytes.count * 9 / 10))
        #expect(isClose(route.metres, to: metres, within: metres * 0.005))
        #expect(route.isSound)
        #expect(route.ascent <= rawAscent)
        #expect(throws: Problem.self) { try Route.read(gpx: cutOff, fallbackName: name) }
    }

    @Test(.enabled(if: Shared.isPresent)) func theStelvioKeepsItsClimbAndLosesItsCliffs() throws {
        let route = try Route.read(gpx: Shared.bytes("samples/routes/stelvio-climb.gpx"), fallbackName: "").route
        let grades = stride(from: 0, to: route.metres - 20, by: 5).map(route.grade)
        let changes = zip(grades, grades.dropFirst()).map { before, after in abs(after - before) }
        #expect(route.name == "Italy - Passo dello Stelvio")
        #expect(isClose(route.ascent, to: 1495.4, within: 15))
        #expect(route.steepestGrade < 0.15)
        #expect(changes.allSatisfy { $0 < 0.005 })
    }

    @Test(.enabled(if: Shared.isPresent)) func aPlannedRouteNeedsNoTimes() throws {
        let bytes = try Shared.bytes("samples/reported/route-without-times.gpx")
        let route = try Route.read(gpx: bytes, fallbackName: "").route
        #expect(isClose(route.metres, to: 1113.2, within: 5.5))
        #expect(isClose(route.ascent, to: 50, within: 0.1))
    }
}
