import Activities
import FITCodec
import Foundation
import Logbook
import Quantities
import Riding
import Routes
import Strength
import TextFormats
import Workouts

/// Whatever a file turned out to hold.
public enum Document: Sendable {
    case workout(WorkoutFile)
    /// One, but for a TCX file that holds a whole history.
    case activities([Activity], warnings: [String])
    case strengthLog(StrengthLog)
    case capture(Capture)
    case health(HealthFile)
    case route(Route, warnings: [String])
    case city(City, warnings: [String])

    /// A file that is sound, but none of ours. In a folder or an archive it is passed over.
    struct Foreign: Error {
        let reason: String
    }

    static let endings: Set = ["zwo", "xml", "erg", "mrc", "txt", "fit", "tcx", "csv", "gpx", "osm", "pbf", "jsonl"]

    public init(_ file: InputFile) throws(Problem) {
        self = try file.naming {
            do { return try Self.read(file) } catch let foreign as Foreign { throw Problem(foreign.reason) }
        }
    }

    public static func workout(in file: InputFile) throws -> WorkoutFile {
        guard case .workout(let read) = try Document(file) else {
            throw Problem("\(file.label.singleLine): It is not a workout.")
        }
        return read
    }

    /// Also an old outdoor ride.
    public static func route(in file: InputFile) throws -> (route: Route, warnings: [String]) {
        switch try Document(file) {
        case .route(let route, let warnings): (route, warnings)
        case .activities(let all, let warnings) where all.count == 1:
            try (file.naming { try Route(name: file.stem, following: all[0].recording) }, warnings)
        default: throw Problem("\(file.label.singleLine): It is not a route.")
        }
    }

    public static func capture(in file: InputFile) throws -> Capture {
        try file.naming { try Capture(text: file.text(atMost: Capture.mostBytes)) }
    }

    /// `centre` says which part of a large map to keep.
    static func read(_ file: InputFile, around centre: Coordinate? = nil) throws -> Document {
        guard try file.size() > 0 else { throw Problem("The file is empty. Download or save it again.") }
        switch file.ending {
        case "fit": return try readFIT(file)
        case "osm", "pbf":
            let (city, warnings) = try file.city(around: centre)
            return .city(city, warnings: warnings)
        // In Strava's archive a GPX file is something done; anywhere else it is something to ride.
        case "gpx" where try !(file.folderName == "activities" && file.chunks().opens(with: "</time>")):
            let (route, warnings) = try Route.read(
                gpx: file.bytes(atMost: Route.mostFileBytes), fallbackName: file.stem)
            return .route(route, warnings: warnings)
        case "tcx", "gpx": return try activities(ActivityFile.all(inXML: file.bytes(atMost: ActivityFile.mostBytes)))
        case "jsonl": return try .capture(Capture(text: file.text(atMost: Capture.mostBytes)))
        case "csv":
            let text = try file.csvText()
            return try ActivityFile(csv: text).map { try activities([$0]) } ?? .strengthLog(StrengthLog(text: text))
        case "zip": return try .health(HealthFile(inZip: file))
        case "xml" where try HealthFile.isOne(file.chunks()): return try .health(HealthFile(file.chunks()))
        case let ending where WorkoutFormat.of(ending: ending) != nil:
            let bytes = try file.bytes(atMost: WorkoutLimits.fileBytes)
            return try .workout(
                WorkoutFile.read(bytes, fileName: file.name) { () throws(Problem) in
                    try file.text(atMost: WorkoutLimits.fileBytes)
                })
        default:
            throw Foreign(
                reason:
                    "paincave does not know this kind of file. It reads .\(endings.sorted().joined(separator: ", .")) and .zip."
            )
        }
    }

    private static func readFIT(_ file: InputFile) throws -> Document {
        let bytes = try file.bytes(atMost: FITFile.mostBytes)
        guard let fit = FITFile(bytes) else { throw Problem("It is not a FIT file. Download or save it again.") }
        if fit.type == 5 { return try .workout(WorkoutFile.read(bytes, fileName: file.name)) }
        guard fit.type ?? 4 == 4 else {
            throw Foreign(reason: "It is a FIT file, but neither an activity nor a workout.")
        }
        return try activities([ActivityFile(fit)])
    }

    private static func activities(_ files: [ActivityFile]) throws -> Document {
        let stray = files.reduce(0) { $0 + $1.strayRecords }
        let leftOut =
            stray > 10
            ? ["\(stray) of its records have no time, or one over a month from the rest, and were left out."] : []
        return try .activities(files.map { try $0.activity() }, warnings: files.flatMap(\.warnings) + leftOut)
    }

    public var warnings: [String] {
        switch self {
        case .workout(let file): file.warnings
        case .activities(_, let warnings), .route(_, let warnings), .city(_, let warnings): warnings
        case .strengthLog(let log): log.skipped
        case .capture(let capture): capture.warnings
        case .health(let health): health.warnings
        }
    }

    public func json(ftp: Watts?) -> JSON {
        switch self {
        case .workout(let file): return file.workout.json(ftp: ftp, warnings: warnings)
        case .activities(let all, _):
            let each = all.map { read in
                var activity = read
                activity.header.ftp = ftp
                return activity.header.json(activity.summary, warnings: all.count == 1 ? warnings : [])
            }
            return each.count == 1 ? each[0] : ["kind": "activities", "activities": each, "warnings": warnings]
        case .strengthLog(let log): return log.json
        case .capture(let capture): return capture.json
        case .health(let health): return health.json
        case .route(let route, _): return route.json(warnings: warnings)
        case .city(let city, _): return city.json(warnings: warnings)
        }
    }

    /// In the format that the ending names, with what that format could not hold.
    public func converted(to ending: String, ftp: Watts?) throws -> (bytes: [UInt8], losses: [String]) {
        switch self {
        case .workout(let file):
            guard let format = WorkoutFormat.of(ending: ending) else {
                throw Problem("A workout is written as .zwo, .erg, .mrc, .fit or .txt.")
            }
            return format.file(of: file.workout, ftp: ftp ?? file.workout.authorFTP ?? Watts(200))
        case .activities(let all, _):
            guard all.count == 1, var activity = all.first else {
                throw Problem("It holds \(all.count) activities. Import it, and export each.")
            }
            try activity.checkIsDated()
            activity.header.ftp = ftp
            let losesBeats = ending != "fit" && !activity.recording.beatIntervals.isEmpty
            return try (
                activity.file(ending: ending).bytes, losesBeats ? ["The times between heartbeats are left out."] : []
            )
        case .strengthLog, .capture, .health, .route, .city:
            throw Problem("Only workouts and activities can be converted.")
        }
    }
}

extension InputFile {
    func csvText() throws -> String {
        let text = try text(atMost: StrengthLog.mostBytes)
        try CSV.checkSize(of: text)
        return text
    }
}

extension Activity {
    func checkIsDated() throws {
        guard header.start != 0 else { throw Problem("It has no date, because its device's clock was never set.") }
    }
}
