import Activities
import Quantities

/// TCX of our own making. Times are in seconds after `MadeActivity.start`.
enum MadeTCX {
    static func activity(_ laps: String...) throws -> Activity {
        try MadeActivity.read(file(activities: [laps.joined()]), named: "tcx").activity()
    }

    static func file(activities: [String]) -> [UInt8] {
        let elements = activities.map { #"<Activity Sport="Biking">\#($0)</Activity>"# }
        return Array("<TrainingCenterDatabase>\(elements.joined())</TrainingCenterDatabase>".utf8)
    }

    static func lap(at start: Int, seconds: Int, metres: Int = 0, _ content: String...) -> String {
        let totals = "<TotalTimeSeconds>\(seconds)</TotalTimeSeconds><DistanceMeters>\(metres)</DistanceMeters>"
        return #"<Lap StartTime="\#(iso(start))">\#(totals)\#(content.joined())</Lap>"#
    }

    /// `readings` gives what each point holds besides its time.
    static func track(_ seconds: some Sequence<Int>, readings: (Int) -> String = { _ in "" }) -> String {
        let points = seconds.map { "<Trackpoint><Time>\(iso($0))</Time>\(readings($0))</Trackpoint>" }
        return "<Track>\(points.joined())</Track>"
    }

    static func metres(_ metres: Int) -> String { "<DistanceMeters>\(metres)</DistanceMeters>" }

    private static func iso(_ seconds: Int) -> String {
        LocalTime(unixTime: MadeActivity.start + seconds, utcOffset: 0).iso
    }
}
