import Activities
import Quantities
import Riding
import Routes
import Testing

/// A capture is made to be sent to strangers.
@Suite struct CapturePrivacyTests {
    private static let secrets = ["Homeville", "Home Street", "Mill Lane", "Corner Bakery", "Old Library"]
    private static let latitude = 60.17
    private static let map = """
        <osm>
        <node id="1" lat="60.170" lon="24.940"/>
        <node id="2" lat="60.172" lon="24.940"><tag k="name" v="Corner Bakery"/><tag k="shop" v="bakery"/></node>
        <node id="3" lat="60.172" lon="24.944"/>
        <node id="4" lat="60.170" lon="24.944"><tag k="name" v="Old Library"/><tag k="amenity" v="library"/></node>
        <way id="1">
        <nd ref="1"/><nd ref="2"/><nd ref="3"/><nd ref="4"/><nd ref="1"/>
        <tag k="highway" v="residential"/><tag k="name" v="Home Street"/>
        </way>
        <way id="2"><nd ref="2"/><nd ref="4"/><tag k="highway" v="residential"/><tag k="name" v="Mill Lane"/></way>
        </osm>
        """
    private static let track = """
        <gpx><trk><name>Home Street</name><trkseg>
        <trkpt lat="60.17" lon="24.94"><ele>10</ele></trkpt><trkpt lat="60.18" lon="24.94"><ele>40</ele></trkpt>
        </trkseg></trk></gpx>
        """

    private func course(for game: CityCourse.Game?) throws -> Course {
        guard let game else {
            return try .route(Route.read(gpx: Array(Self.track.utf8), fallbackName: "").route, ghost: [5, 10])
        }
        let city = try SketchMap.file(of: Array(Self.map.utf8), isPBF: false).city(named: "Homeville").city
        try #require(city.streets.places.map(\.name).contains("Corner Bakery"))
        return .city(CityCourse(city, game: game, lit: [0], seed: 3, onAutopilot: true))
    }

    private func ridden(_ course: Course) -> Bench {
        let bench = Bench(nil, course: course).pass(40)
        bench.send(.steer(.left))
        bench.pass(80)
        bench.send(.finish)
        return bench
    }

    @Test(arguments: [nil, .explore, .courier] as [CityCourse.Game?])
    func aCaptureHoldsNoNameAndNoPosition(game: CityCourse.Game?) throws {
        let text = try ridden(course(for: game)).takeCapture()
        let replayed = try Capture(text: text).replay().recording
        let latitudes = replayed.rows.compactMap { replayed.latitudeDegrees(at: $0) }
        #expect(Self.secrets.filter { text.contains($0) } == [])
        #expect(latitudes.allSatisfy { abs($0 - Self.latitude) > 10 })
    }

    @Test(arguments: [nil, .explore, .courier] as [CityCourse.Game?])
    func itStillReplaysWithTheSameValues(game: CityCourse.Game?) throws {
        let bench = try ridden(course(for: game))
        let original = try #require(bench.ended)
        let replay = try Capture(text: bench.takeCapture()).replay()
        for channel in Channel.allCases where channel != .latitude && channel != .longitude {
            #expect(Array(replay.recording[channel]) == Array(original.recording[channel]), "\(channel)")
        }

        let journey = try #require(original.progress.journey)
        #expect(journey.metres > 500)
        #expect(replay.progress.journey?.city?.behind == journey.city?.behind)
        #expect(replay.progress.journey?.city?.courier?.score == journey.city?.courier?.score)
    }
}
