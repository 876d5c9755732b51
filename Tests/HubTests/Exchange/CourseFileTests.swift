import Archives
import FITCodec
import Quantities
import Routes
import TestSupport
import Testing

@testable import Exchange

/// Both made courses run 0.01° due north, which is 1111.95 m, and climb 50 m.
@Suite struct CourseFileTests {
    private static let steps = 0...10

    private func route(_ name: String, _ bytes: some Sequence<UInt8>) throws -> RouteFile {
        let document = try Document(InputFile(label: name, .bytes(Array(bytes)), archiver: LibArchive()))
        guard case .route(let route, let warnings) = document else { throw Problem("It was not read as a route.") }
        return RouteFile(route: route, warnings: warnings)
    }

    private func position(latitude: Double) -> String {
        "<Position><LatitudeDegrees>\(latitude)</LatitudeDegrees><LongitudeDegrees>-70</LongitudeDegrees></Position>"
    }

    private func tcx(courses: Int) -> String {
        let points = Self.steps.map { step in
            let height = "<AltitudeMeters>\(300 + 5 * step)</AltitudeMeters>"
            return "<Trackpoint>\(position(latitude: -33 + Double(step) / 1000))\(height)</Trackpoint>"
        }
        let prompt = "<CoursePoint><Name>Turn left</Name>\(position(latitude: -34))</CoursePoint>"
        let course = "<Course><Name>Cerro</Name><Track>\(points.joined())</Track>\(prompt)</Course>"
        let list = String(repeating: course, count: courses)
        return "<TrainingCenterDatabase><Courses>\(list)</Courses></TrainingCenterDatabase>"
    }

    private func fit(heightsIn field: FITRecord) -> [UInt8] {
        func semicircles(_ degrees: Double) -> Int { Int(rounding: degrees / 180 * 2_147_483_648) }
        var writer = FITWriter()
        writer.write(FITFileID.self, [.enumeration(.type, FITFileID.FileType.course)])
        writer.write(FITCourse.self, [.string(.name, "Cerro")])
        for step in Self.steps {
            let fields: [FITField<FITRecord>] = [
                .sint32(.latitude, semicircles(-33 + Double(step) / 1000)),
                .sint32(.longitude, semicircles(-70)),
                .uint32(field, 4000 + 25 * step),
            ]
            writer.write(FITRecord.self, fields)
        }
        return writer.file
    }

    private func expectTheHill(_ route: Route) {
        #expect(route.name == "Cerro")
        #expect(isClose(route.metres, to: 1111.95, within: 0.1))
        #expect(isClose(route.ascent, to: 50, within: 0.1))
        #expect(route.elevations.first == 300)
    }

    @Test(arguments: [(1, []), (2, ["It holds 2 courses. Only the first was read."])] as [(Int, [String])])
    func aTCXCourseIsARoute(courses: Int, warnings: [String]) throws {
        let file = try route("a.tcx", tcx(courses: courses).utf8)
        expectTheHill(file.route)
        #expect(file.warnings == warnings)
    }

    @Test(arguments: [FITRecord.altitude, .enhancedAltitude])
    func aFITCourseIsARoute(field: FITRecord) throws {
        try expectTheHill(route("a.fit", fit(heightsIn: field)).route)
    }

    @Test func aCourseThatIsCutOffIsRefused() {
        #expect(refusal { try route("a.tcx", tcx(courses: 1).utf8.dropLast(300)) }?.contains("cut off") == true)
        #expect(refusal { try route("a.fit", fit(heightsIn: .altitude).dropLast(20)) }?.contains("cut off") == true)
    }

    @Test(.enabled(if: Shared.isPresent)) func theSampleGivesItsValues() throws {
        let name = "course-as-route.tcx"
        let route = try route(name, Misread.bytes(name)).route
        #expect(Misread.differences(in: name, from: ["distance_m": route.metres, "ascent_m": route.ascent]) == [])
    }
}
