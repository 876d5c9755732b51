import Activities
import Quantities
import Routes
import TextFormats
import TrainingStore

enum Prepared: Sendable {
    case activities([PackedActivity], original: String, warnings: [String])
    case index(ActivityIndex)
    case document(Document)
    case foreign
}

/// The part of an import that needs no database, and so runs on any core.
struct Preparer: Sendable {
    let folder: DataFolder
    let ftps: [(day: Day, value: Double)]
    let weights: [(day: Day, value: Double)]
    let mapCentre: Coordinate?

    func prepare(_ file: InputFile, isNamed: Bool) throws -> Prepared {
        if file.name.lowercased() == "activities.csv", let index = try? ActivityIndex(file), !index.entries.isEmpty {
            return .index(index)
        }
        let document: Document
        do {
            document = try Document.read(file, around: mapCentre)
        } catch let foreign as Document.Foreign {
            if isNamed { throw Problem(foreign.reason) }
            return .foreign
        } catch {
            // These endings are everyone's, so a found file that does not read as ours is someone else's.
            guard !isNamed, ["csv", "txt", "xml"].contains(file.ending), !Self.looksLikeOurs(file) else { throw error }
            return .foreign
        }
        if case .capture = document {
            throw Problem("A capture is not imported. Ride it with \"paincave ride --replay\".")
        }
        guard case .activities(let activities, let warnings) = document else { return .document(document) }
        for activity in activities { try activity.checkIsDated() }
        let original = try folder.keepOriginal(file.bytes(atMost: ActivityFile.mostBytes), ending: file.ending)
        return .activities(activities.map(pack), original: original, warnings: warnings)
    }

    /// Adds what the person's own records know about that day.
    func pack(_ read: Activity) -> PackedActivity {
        var activity = read
        activity.header.id = randomID()
        if !read.header.isOffsetKnown { activity.header.utcOffset = LocalTime(unixTime: read.header.start).utcOffset }
        let day = activity.header.localStart.day
        activity.header.ftp = ftps.inForce(on: day).map(Watts.init(rounding:))
        activity.header.weightKilograms = weights.inForce(on: day)
        if read.header.title.isEmpty { activity.header.title = read.header.usualTitle }
        return PackedActivity(activity)
    }

    private static func looksLikeOurs(_ file: InputFile) -> Bool {
        let marks =
            ["csv": [",Reps", ";Reps", "\"reps\"", "time_utc"], "txt": ["Name: "], "xml": ["<workout_file"]][
                file.ending] ?? []
        return marks.contains { (try? file.chunks().opens(with: $0)) == true }
    }

}
