import Activities
import Archives
import Exchange
import Foundation
import Seams
import TestSupport

/// Small files to import.
enum MadeFiles {
    static let rideSeconds = 120

    /// Two sets of dips.
    static let setsCSV = """
        Date,Workout Name,Duration,Exercise Name,Set Order,Weight,Reps,Distance,Seconds
        2026-02-20 18:00:00,Evening,20m,Dip,1,0,8,0,0
        2026-02-20 18:00:00,Evening,20m,Dip,2,0,6,0,0
        """

    /// "Test Hill": 0.009° due north, which is a kilometre, and 50 m up.
    static var gpx: String {
        "<gpx><trk><name>Test Hill</name><trkseg>\(hillPoints(isTimed: false))</trkseg></trk></gpx>"
    }

    /// A ride up the same hill.
    static var riddenGPX: String {
        "<gpx><trk><name>Hill Ride</name><type>cycling</type><trkseg>\(hillPoints(isTimed: true))</trkseg></trk></gpx>"
    }

    /// One street round a block, north-east of 60° N, 25° E.
    static let osm = """
        <osm>
          <node id="1" lat="60.000" lon="25.000"/>
          <node id="2" lat="60.002" lon="25.000"/>
          <node id="3" lat="60.002" lon="25.004"/>
          <node id="4" lat="60.000" lon="25.004"/>
          <way id="1">
            <nd ref="1"/><nd ref="2"/><nd ref="3"/><nd ref="4"/><nd ref="1"/>
            <tag k="highway" v="residential"/><tag k="name" v="Ring Road"/>
          </way>
        </osm>
        """

    /// Five minutes at 60% of FTP, and then five at 80%.
    static func zwo(named name: String = "Two Rungs") -> String {
        """
        <workout_file>
          <name>\(name)</name>
          <workout>
            <SteadyState Duration="300" Power="0.6"/>
            <SteadyState Duration="300" Power="0.8"/>
          </workout>
        </workout_file>
        """
    }

    /// A minute at 150 W, and then one at 250 W.
    static func ride(start: Int, origin: Origin = .imported) -> Activity {
        let samples = (0..<rideSeconds).map { second in
            Sample([.time: second, .power: second < 60 ? 150 : 250])
        }
        return Activity(header: .ride(origin: origin, start: start), recording: Recording(samples))
    }

    /// That ride, unless told otherwise at noon on 1 February 2026.
    static func fit(start: Int = 1_769_947_200) throws -> [UInt8] {
        try OutputFile(ride(start: start), ending: "fit").bytes
    }

    /// An answer of intervals.icu, with one ride.
    static func plan(on day: String, zwo: String = zwo(named: "From the Coach")) -> String {
        """
        [{"id": 7, "name": "Planned", "type": "Ride", "start_date_local": "\(day)T00:00:00",
          "workout_file_base64": "\(Data(zwo.utf8).base64EncodedString())"}]
        """
    }

    static func zip(_ files: KeyValuePairs<String, [UInt8]>) throws -> [UInt8] {
        let folder = try TemporaryFolder()
        defer { withExtendedLifetime(folder) {} }
        let path = folder.path + "/made.zip"
        try LibArchive().writeZip(to: path) { zip in
            for (name, bytes) in files { try zip.add(name, Data(bytes)) }
        }
        return try Array(Data(contentsOf: URL(filePath: path)))
    }

    static func names(inZip bytes: [UInt8]) throws -> [String] {
        let entries = try LibArchive().open(.zip, bytes: bytes)
        var names: [String] = []
        while let name = try entries.nextEntry() { names.append(name) }
        return names
    }

    private static func hillPoints(isTimed: Bool) -> String {
        let points = (0...50).map { step in
            let latitude = 46 + Double(step) * 0.00018
            let clock = String(format: "%02d:%02d", step * 4 / 60, step * 4 % 60)
            let time = isTimed ? "<time>2026-02-10T09:\(clock)Z</time>" : ""
            return "<trkpt lat='\(latitude)' lon='10'><ele>\(500 + step)</ele>\(time)</trkpt>"
        }
        return points.joined()
    }
}
