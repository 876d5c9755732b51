import Activities
import DataFiles
import People
import Quantities
import Routes
import Seams
import TrainingStore

/// A file that has been read, and is ready to be written.
enum Prepared: Sendable {
    case activities([PackedActivity], originalName: String, warnings: [String])
    case index(ActivityIndex)
    case document(Document)
    case foreign
}

/// The part of an import that needs no database, and so runs on any core.
struct Preparer: Sendable {
    /// These endings are everyone's. With each, what shows that a file which fails to read was meant for us.
    private static let marksOfOurs = [
        "csv": [",Reps", ";Reps", "\"reps\"", "time_utc"],
        "txt": ["Name: "],
        "xml": ["<workout_file"],
    ]

    let originals: Originals
    let body: BodyHistory
    let clock: WallClock
    let mapCentre: Coordinate?

    func prepare(_ file: InputFile, isNamed: Bool) throws -> Prepared {
        if let index = Self.index(in: file) {
            return .index(index)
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
            return .activities(activities.map(pack), originalName: name, warnings: warnings)
        case .workout, .strengthLog, .health, .route, .city:
            return .document(document)
        }
    }

    /// Adds what the person's own records know about that day.
    func pack(_ read: Activity) -> PackedActivity {
        var activity = read
        activity.header.id = .random()
        if !activity.header.isOffsetKnown {
            activity.header.utcOffset = clock.localTime(at: activity.header.start).utcOffset
        }
        if activity.header.title.isEmpty {
            activity.header.title = activity.header.usualTitle
        }
        body.stamp(&activity.header)
        return PackedActivity(activity)
    }

    /// A file of that name which is no index is read as any other CSV file, and a fault in it is reported then.
    private static func index(in file: InputFile) -> ActivityIndex? {
        guard file.name.last.lowercased() == ActivityIndex.fileName else { return nil }
        guard let index = try? ActivityIndex(file), !index.entries.isEmpty else { return nil }
        return index
    }

    private static func isSomeoneElses(_ file: InputFile) -> Bool {
        guard let marks = marksOfOurs[file.name.ending] else { return false }
        let isMeantForUs = marks.contains { mark in (try? file.chunks().opens(with: mark)) == true }
        return !isMeantForUs
    }
}
