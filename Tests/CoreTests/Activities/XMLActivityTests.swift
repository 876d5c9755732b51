import Activities
import Quantities
import TestSupport
import Testing

@Suite struct XMLActivityTests {
    private func read(_ text: String) throws -> [ActivityFile] {
        try ActivityFile.all(inXML: Array(text.utf8))
    }

    private func activity(_ text: String) throws -> Activity {
        try #require(read(text).first).activity()
    }

    private func tcx(_ activities: String) -> String {
        #"<TrainingCenterDatabase xmlns:e="urn:e"><Activities>\#(activities)</Activities></TrainingCenterDatabase>"#
    }

    private func point(second: Int, _ content: String = "") -> String {
        "<Trackpoint><Time>2024-01-01T00:00:0\(second)Z</Time>\(content)</Trackpoint>"
    }

    private func gpx(type: String = "cycling", _ points: String) -> String {
        "<gpx><trk><name>To work</name><type>\(type)</type><trkseg>\(points)</trkseg></trk></gpx>"
    }

    private func fix(latitude: Double, longitude: Double = 10, at time: String) -> String {
        #"<trkpt lat="\#(latitude)" lon="\#(longitude)"><time>2024-01-01T\#(time)</time></trkpt>"#
    }

    @Test func tcxPointGivesEachChannel() throws {
        let content = """
            <Position><LatitudeDegrees>45</LatitudeDegrees><LongitudeDegrees>-22.5</LongitudeDegrees></Position>
            <AltitudeMeters>100.2</AltitudeMeters><DistanceMeters>12,5</DistanceMeters>
            <HeartRateBpm><Value>140</Value></HeartRateBpm><Cadence>90</Cadence>
            <Extensions><e:TPX><e:Speed>8.5</e:Speed><e:Watts>199.6</e:Watts></e:TPX></Extensions>
            """
        let activity = try activity(tcx(#"<Activity Sport="Biking">\#(point(second: 0, content))</Activity>"#))
        let values: [Channel: Int] = [
            .time: 0, .lap: 0, .latitude: 536_870_912, .longitude: -268_435_456, .altitude: 501, .centimetres: 1250,
            .heartRate: 140, .cadence: 90, .millimetresPerSecond: 8500, .power: 200,
        ]
        #expect(activity.recording.samples.map(\.values) == [values])
        #expect(activity.header.start == MadeActivity.start)
        #expect(activity.header.sport == .cycling)
        #expect(!activity.header.isOffsetKnown)
    }

    @Test(arguments: ["0", "nan", "1e300", "fast", ""])
    func heartRateThatIsNoneIsAbsent(text: String) throws {
        let content = "<HeartRateBpm><Value>\(text)</Value></HeartRateBpm>"
        let activity = try activity(tcx("<Activity>\(point(second: 0, content))</Activity>"))
        #expect(activity.values(of: .heartRate) == [nil])
    }

    @Test func tcxLapsGiveTheirStartsAndEnergyButNoReadings() throws {
        let first = "<Lap><Calories>30</Calories><Cadence>77</Cadence>\(point(second: 0))</Lap>"
        let second = "<Lap><Calories>12</Calories>\(point(second: 2))\(point(second: 3))</Lap>"
        let activity = try activity(tcx("<Activity>\(first)\(second)</Activity>"))
        #expect(activity.recording.laps == [0..<2, 2..<4])
        #expect(activity.header.stated.kilocalories == 42)
        #expect(activity.recording[.cadence].knownCount == 0)
    }

    @Test func eachTCXActivityWithPointsIsAFile() throws {
        let run = #"<Activity Sport="Running">\#(point(second: 0))</Activity>"#
        let other = #"<Activity Sport="Other">\#(point(second: 5))</Activity>"#
        let sports = try read(tcx(run + "<Activity/>" + other)).map { try $0.activity().header.sport }
        #expect(sports == [.running, .other])
    }

    @Test func cutOffTCXKeepsItsWholePoints() throws {
        let text = "<TrainingCenterDatabase><Activity>\(point(second: 0))\(point(second: 1))<Trackpoint><Ti"
        let file = try #require(read(text).first)
        #expect(file.times == [MadeActivity.start, MadeActivity.start + 1])
        #expect(file.warnings == ["It is cut off. What it holds up to there was read."])
    }

    @Test func routesAreNoActivities() {
        let course = "<TrainingCenterDatabase><Course>\(point(second: 0))</Course></TrainingCenterDatabase>"
        let problem = Problem("It holds no recorded activity: no track point in it has a time.")
        #expect(throws: problem) { try read(course) }
        #expect(throws: problem) { try read(gpx(#"<trkpt lat="1" lon="2"/>"#)) }
    }

    @Test func gpxGivesItsNameOffsetAndExtensions() throws {
        let point = """
            <trkpt lat="45" lon="10"><ele>20</ele><time>2024-01-01T02:00:00+02:00</time>
            <extensions><power>210</power><hr>150</hr><cad>85</cad></extensions></trkpt>
            """
        let activity = try activity(gpx(point))
        #expect(activity.header.title == "To work")
        #expect(activity.header.localStart == LocalTime(unixTime: MadeActivity.start, utcOffset: 7200))
        #expect(activity.recording.altitudeMetres(at: 0) == 20)
        #expect(activity.values(of: .power) == [210])
        #expect(activity.values(of: .heartRate) == [150])
        #expect(activity.values(of: .cadence) == [85])
    }

    @Test(arguments: ["power", "PowerInWatts", "Power", "watts", "Watts"])
    func gpxPowerIsReadInEachSpelling(name: String) throws {
        let extensions = #"<extensions xmlns:p="urn:p"><p:\#(name)>185</p:\#(name)></extensions>"#
        let point = #"<trkpt lat="45" lon="10"><time>2024-01-01T00:00:00Z</time>\#(extensions)</trkpt>"#
        #expect(try activity(gpx(point)).values(of: .power) == [185])
    }

    private static let tcxSports: [(String, Sport)] = [
        ("Biking", .cycling), ("cycling", .cycling), ("Ride", .cycling), ("Indoor Cycling", .cycling),
        ("Run", .running), ("Rowing", .rowing), ("Swimming", .swimming), ("Other", .other), ("Motorcycling", .other),
    ]

    @Test(arguments: tcxSports)
    func tcxSportMayLieOutsideTheSchema(word: String, sport: Sport) throws {
        #expect(try activity(tcx(#"<Activity Sport="\#(word)">\#(point(second: 0))</Activity>"#)).header.sport == sport)
    }

    @Test func twelveHourClockIsFollowedOverNoon() throws {
        let points = fix(latitude: 1, at: "11:59:59 AMZ") + fix(latitude: 1, at: "12:00:00 PMZ")
        let activity = try activity(gpx(points))
        #expect(activity.header.localStart.iso == "2024-01-01T11:59:59Z")
        #expect(activity.values(of: .time) == [0, 1])
    }

    @Test func timeWithAnUnknownWordIsRefusedByName() {
        let message = """
            Its times, such as "2024-01-01T6:00:00 ip.", are not like 2026-12-31T18:00:00Z. Export it again.
            """
        #expect(throws: Problem(message)) { try read(gpx(fix(latitude: 1, at: "6:00:00 ip."))) }
    }

    /// A ten-thousandth of a degree is 11.1 m at the equator.
    @Test func trackCrossesTheDateLine() throws {
        let points = [179.9999, 180, -179.9999].enumerated().map { second, longitude in
            fix(latitude: 0, longitude: longitude, at: "00:00:0\(second)Z")
        }
        let activity = try activity(gpx(points.joined()))
        #expect(activity.recording[.longitude].knownCount == 3)
        #expect(isClose(activity.summary.metres, to: 22.2, within: 0.1))
    }

    /// Ten fixes lie 11.1 m apart. No leg can be measured to a stray at either end.
    @Test(arguments: [([4], 100.1), ([3, 4, 5], 100.1), ([0], 89.0), ([9], 89.0)] as [([Int], Double)])
    func strayFixesAddNoDistance(strays: [Int], metres: Double) throws {
        let points = (0..<10).map { second in
            let longitude = strays.contains(second) ? 10.7 : 10
            return fix(latitude: 45 + Double(second) / 10_000, longitude: longitude, at: "00:00:0\(second)Z")
        }
        #expect(try isClose(activity(gpx(points.joined())).summary.metres, to: metres, within: 0.1))
    }

    private static let types: [(String, Sport)] = [
        ("1", .cycling), ("VirtualRide", .cycling), ("Trail Run", .running), ("hiking", .walking), ("9", .other),
    ]

    @Test(arguments: types)
    func gpxTypeNamesTheSport(type: String, sport: Sport) throws {
        #expect(try activity(gpx(type: type, fix(latitude: 1, at: "00:00:00Z"))).header.sport == sport)
    }

    /// A thousandth of a degree is 111.2 m northward, and half that eastward at 60°.
    @Test func gpxDistanceFollowsTheTrackButNotAcrossAPause() throws {
        let points = [
            fix(latitude: 59.999, at: "00:00:00Z"),
            fix(latitude: 60, at: "00:00:10Z"),
            fix(latitude: 60, longitude: 11, at: "01:00:00Z"),
            fix(latitude: 60, longitude: 11.001, at: "01:00:10Z"),
        ]
        #expect(try isClose(activity(gpx(points.joined())).summary.metres, to: 166.8, within: 0.05))
    }

    @Test func writtenTCXHasALineForEachPointAndATrackForEachSpan() throws {
        var activity = MadeActivity.short
        activity.header.title = "Fish & chips"
        let text = try String(decoding: MadeActivity.write(activity, as: "tcx"), as: UTF8.self)
        let lines = text.split(separator: "\n").map(String.init)
        try #require(lines.count == 15)

        let lap = """
            <Lap StartTime="2024-01-01T00:00:00Z"><TotalTimeSeconds>2</TotalTimeSeconds>\
            <DistanceMeters>17.00</DistanceMeters><Calories>0</Calories><Intensity>Active</Intensity>\
            <TriggerMethod>Manual</TriggerMethod><Track>
            """
        let fullPoint = """
            <Trackpoint><Time>2024-01-01T00:00:00Z</Time>\
            <Position><LatitudeDegrees>45</LatitudeDegrees><LongitudeDegrees>-22.5</LongitudeDegrees></Position>\
            <AltitudeMeters>-2.2</AltitudeMeters><DistanceMeters>8.5</DistanceMeters>\
            <HeartRateBpm><Value>120</Value></HeartRateBpm><Cadence>80</Cadence>\
            <Extensions><x:TPX><x:Speed>8.5</x:Speed><x:Watts>100</x:Watts></x:TPX></Extensions></Trackpoint>
            """
        let emptyPoint = """
            <Trackpoint><Time>2024-01-01T00:00:02Z</Time><Extensions><x:TPX></x:TPX></Extensions></Trackpoint>
            """
        #expect(lines[2] == #"<Activities><Activity Sport="Biking"><Id>2024-01-01T00:00:00Z</Id>"#)
        #expect(lines[3] == lap)
        #expect(lines[4] == fullPoint)
        #expect(lines[8] == emptyPoint)
        #expect(lines[9] == "</Track><Track>")
        #expect(lines[12].hasPrefix("<Notes>Fish &"))
        #expect(!lines[12].contains("& "))
    }
}
