import Activities
import DataFiles
import Logbook
import Quantities
import Routes
import Seams
import TextFormats
import TrainingStore

/// A file that has been read, and is ready to be written.
enum Prepared: Sendable {
    case activities([PackedSource], warnings: [String])
    case index(ActivityIndex, withoutFiles: [PackedSource])
    case document(Document)
    case foreign

    var isHeights: Bool {
        guard case .document(.heights) = self else { return false }
        return true
    }
}

/// The part of an import that needs no database, and so runs on any core.
struct Preparer: Sendable {
    /// These endings are everyone's. With each, what shows that a file which fails to read was meant for us.
    private static let marksOfOurs = [
        "csv": [",Reps", ";Reps", "\"reps\"", "time_utc", "Work Distance"],
        "txt": ["Name: "],
        "xml": ["<workout_file"],
    ]

    let originals: Originals
    let clock: WallClock
    let mapCentre: Coordinate?

    func prepare(_ file: InputFile, isNamed: Bool) throws -> Prepared {
        if let index = Self.index(in: file) {
            return .index(index, withoutFiles: index.withoutFiles.map { pack($0, kind: .file) })
        }
        let document: Document
        do {
            document = try DocumentReader(file, mapCentre: mapCentre).read()
        } catch  where !isNamed && (error is ForeignFile || Self.isSomeoneElses(file)) {
            return .foreign
        }
        switch document {
        case .capture:
            throw Problem("A capture is not imported. Ride it with \"paincave ride --replay\".")
        case .activities(let activities, let warnings):
            for activity in activities {
                try activity.checkIsDated()
            }
            let name = try originals.keep(file.bytes(atMost: ActivityFile.mostBytes), ending: file.name.ending)
            return .activities(pack(activities, originalName: name, fileName: file.name.last), warnings: warnings)
        case .concept2Season(let season):
            return .activities(season.results.map(pack), warnings: season.warnings)
        case .workout, .strengthLog, .health, .route, .city, .heights:
            return .document(document)
        }
    }

    /// Those in one of the kept originals, as they read now.
    func sources(inOriginal name: String) throws -> [PackedSource] {
        guard let contents = try originals.contents(of: name) else { throw NotFound.original }

        // In that folder a GPX file is an activity, and not a route.
        let file = InputFile(label: "activities/\(name)", .bytes(Array(contents)), archiver: NoArchiver())
        guard case .activities(let activities, _) = try DocumentReader(file).read() else { throw NotFound.original }
        for activity in activities {
            try activity.checkIsDated()
        }
        return pack(activities, originalName: name, fileName: "")
    }

    /// For a record that came in no file of its own.
    func pack(_ read: Activity, kind: ActivitySource.Kind) -> PackedSource {
        PackedSource(ActivitySource(completed(read), kind: kind), recording: read.recording)
    }

    func pack(_ result: Concept2Result) -> PackedSource {
        let activity = completed(result.activity(zoneIfUnknown: clock.utcOffset))
        return PackedSource(ActivitySource(result, as: activity), recording: activity.recording)
    }

    private func pack(_ activities: [Activity], originalName: String, fileName: String) -> [PackedSource] {
        activities.enumerated().map { position, read in
            var source = ActivitySource(completed(read), kind: .file, fingerprint: "\(originalName) \(position)")
            source.file = ActivitySource.File(position: position, name: String(fileName.singleLine.prefix(200)))
            return PackedSource(source, recording: read.recording, originalNames: [originalName])
        }
    }

    /// With an id, a title and a time zone.
    private func completed(_ read: Activity) -> Activity {
        var activity = read
        activity.header.id = .random()
        if !activity.header.isOffsetKnown {
            activity.header.utcOffset = clock.localTime(at: activity.header.start).utcOffset
        }
        if activity.header.title.isEmpty {
            activity.header.title = activity.header.usualTitle
        }
        return activity
    }

    /// A file of that name which is no index is read as any other CSV file, and a fault in it is reported then.
    private static func index(in file: InputFile) -> ActivityIndex? {
        guard file.name.last.lowercased() == ActivityIndex.fileName else { return nil }
        guard let index = try? ActivityIndex(file), !index.isEmpty else { return nil }
        return index
    }

    private static func isSomeoneElses(_ file: InputFile) -> Bool {
        guard let marks = marksOfOurs[file.name.ending] else { return false }
        let isMeantForUs = marks.contains { mark in (try? file.chunks().opens(with: mark)) == true }
        return !isMeantForUs
    }
}

extension ActivityIndex {
    fileprivate var isEmpty: Bool { entries.isEmpty && withoutFiles.isEmpty }
}
