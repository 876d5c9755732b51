import Activities
import FITCodec
import Quantities
import Riding
import Routes
import Strength
import TextFormats
import Workouts
import ZlibCodec

/// A file that is sound, but none of ours. In a folder or an archive it is passed over.
struct ForeignFile: Error, CustomStringConvertible {
    let description: String
}

/// Picks the reader for a file, by its ending and where that is not enough by its first bytes.
struct DocumentReader {
    /// Besides "zip".
    static let endings: Set = [
        "zwo", "xml", "erg", "mrc", "txt", "fit", "tcx", "csv", "gpx", "osm", "pbf", "hgt", "jsonl",
    ]

    /// So few records out of place are a device's usual noise, and not worth a warning.
    private static let mostStrayRecordsUnsaid = 10

    private let file: InputFile
    /// Says which part of a large map to keep.
    private let mapCentre: Coordinate?

    init(_ file: InputFile, mapCentre: Coordinate? = nil) {
        self.file = file
        self.mapCentre = mapCentre
    }

    func read() throws -> Document {
        guard try file.size() > 0 else { throw Problem("The file is empty. Download or save it again.") }
        switch file.name.ending {
        case "fit": return try readFIT()
        case "tcx": return try readTCX()
        case "gpx": return try readGPX()
        case "csv": return try readCSV()
        case "osm", "pbf": return try readMap()
        case "jsonl": return try .capture(Capture(text: file.text(atMost: Capture.mostBytes)))
        case "hgt": return try .heights(HGTFile(name: file.name.last, bytes: file.bytes(atMost: HGTFile.mostBytes)))
        case "zip" where DegreeSquare(name: file.name.last) != nil: return try readZippedHeights()
        case "zip": return try .health(HealthFile(inZip: file))
        case "xml" where try HealthFile.isOne(file.chunks()): return try .health(HealthFile(file.chunks()))
        case let ending where WorkoutFormat.of(ending: ending) != nil: return try readWorkout()
        default: throw Self.unknownKind
        }
    }

    private static var unknownKind: ForeignFile {
        let known = endings.sorted().map { "." + $0 }.joined(separator: ", ")
        return ForeignFile(description: "paincave does not know this kind of file. It reads \(known) and .zip.")
    }

    private func readFIT() throws -> Document {
        let bytes = try file.bytes(atMost: FITFile.mostBytes)
        guard let fit = FITFile(bytes) else { throw Problem("It is not a FIT file. Download or save it again.") }
        switch fit.kind {
        case .activity: return try activities(in: [ActivityFile(fit)])
        case .workout: return try .workout(WorkoutFile.read(bytes, fileName: file.name.last))
        case .course: return try route(Route.read(course: fit, fallbackName: file.name.stem))
        case .other: throw ForeignFile(description: "It is a FIT file, but no activity, workout or course.")
        }
    }

    /// Nearly every one is an activity, so only the others are read a second time.
    private func readTCX() throws -> Document {
        do {
            return try readXMLActivities()
        } catch {
            let bytes = try file.bytes(atMost: Route.mostFileBytes)
            guard let course = try Route.read(tcx: bytes, fallbackName: file.name.stem) else { throw error }
            return route(course)
        }
    }

    /// In Strava's archive a GPX file is something done; anywhere else it is something to ride.
    private func readGPX() throws -> Document {
        if file.name.folderName == "activities", try file.chunks().opens(with: "</time>") {
            return try readXMLActivities()
        }
        let bytes = try file.bytes(atMost: Route.mostFileBytes)
        return try route(Route.read(gpx: bytes, fallbackName: file.name.stem))
    }

    private func route(_ read: (route: Route, warnings: [String])) -> Document {
        .route(read.route, warnings: read.warnings)
    }

    private func readXMLActivities() throws -> Document {
        let bytes = try file.bytes(atMost: ActivityFile.mostBytes)
        return try activities(in: ActivityFile.all(inXML: bytes))
    }

    private func readCSV() throws -> Document {
        let text = try file.csvText()
        if let season = try Concept2Season(csv: text) { return .concept2Season(season) }
        guard let activity = try ActivityFile(csv: text) else { return try .strengthLog(StrengthLog(text: text)) }
        return try activities(in: [activity])
    }

    private func readWorkout() throws -> Document {
        let bytes = try file.bytes(atMost: WorkoutLimits.fileBytes)
        let workout = try WorkoutFile.read(bytes, fileName: file.name.last) { () throws(Problem) in
            do {
                return try file.text(atMost: WorkoutLimits.fileBytes)
            } catch {
                throw Problem(error.sentence)
            }
        }
        return .workout(workout)
    }

    private func readZippedHeights() throws -> Document {
        let entries = try file.archive(.zip)
        let budget = try UnpackBudget(forArchiveOfBytes: file.size())
        while let name = try entries.nextEntry().map(FileName.init) {
            try budget.spend(entries: 1)
            guard name.ending == "hgt", !name.isHidden else { continue }
            let bytes = try Chunks(of: entries, budget: budget).all(atMost: HGTFile.mostBytes)
            return try .heights(HGTFile(name: name.last, bytes: bytes))
        }
        throw Problem("It holds no .hgt file.")
    }

    private func readMap() throws -> Document {
        let read = try readCity()
        return .city(read.city, warnings: read.warnings)
    }

    func readCity() throws -> (city: City, warnings: [String]) {
        guard try file.size() <= MapFile.mostBytes else { throw Chunks.tooBig(limit: MapFile.mostBytes) }
        let format: MapFile.Format = file.name.ending == "pbf" ? .pbf(Deflate.expand) : .xml
        let map = MapFile(format) { [file] in try file.chunks().next }
        return try map.city(named: cityName, around: mapCentre)
    }

    /// "new-york-latest.osm.pbf" gives "New york".
    private var cityName: String {
        let words = file.name.stem.replacing("-latest", with: "").split { $0 == "-" || $0 == "_" }
        let name = words.joined(separator: " ")
        return name.prefix(1).uppercased() + name.dropFirst()
    }

    private func activities(in files: [ActivityFile]) throws -> Document {
        var warnings = files.flatMap(\.warnings)
        let strays = files.map(\.strayRecords).reduce(0, +)
        if strays > Self.mostStrayRecordsUnsaid {
            warnings.append(
                "\(strays) of its records have no time, or one over a month from the rest, and were left out."
            )
        }
        return try .activities(files.map { try $0.activity() }, warnings: warnings)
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
    func checkIsDated() throws(Problem) {
        guard header.start != 0 else { throw Problem("It has no date, because its device's clock was never set.") }
    }
}
