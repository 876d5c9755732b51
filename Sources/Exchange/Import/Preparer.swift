import Activities
import Quantities
import Routes
import Strength
import TextFormats
import TrainingStore

enum Prepared: Sendable {
    case activity(PackedActivity, original: String, warnings: [String])
    /// Strava's names for its files, by the file's name.
    case titles([String: String])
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
        if file.name.lowercased() == "activities.csv", let titles = try? Self.stravaTitles(in: file), !titles.isEmpty {
            return .titles(titles)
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
        guard case .activity(let activity, let warnings) = document else { return .document(document) }
        guard activity.header.start != 0 else {
            throw Problem("It has no date, because its device's clock was never set.")
        }
        let original = try folder.keepOriginal(file.bytes(atMost: ActivityFile.mostBytes), ending: file.ending)
        return .activity(pack(activity), original: original, warnings: warnings)
    }

    /// Adds what the person's own records know about that day.
    func pack(_ read: Activity) -> PackedActivity {
        var activity = read
        activity.header.id = randomID()
        if !read.header.isOffsetKnown { activity.header.utcOffset = LocalTime(unixTime: read.header.start).utcOffset }
        let day = activity.header.localStart.day
        activity.header.ftp = (ftps.last { $0.day <= day } ?? ftps.first).map { Watts(rounding: $0.value) }
        activity.header.weightKilograms = (weights.last { $0.day <= day } ?? weights.first)?.value
        if read.header.title.isEmpty { activity.header.title = read.header.usualTitle }
        return PackedActivity(activity)
    }

    private static func looksLikeOurs(_ file: InputFile) -> Bool {
        let marks =
            ["csv": [",Reps", ";Reps", "\"reps\"", "time_utc"], "txt": ["Name: "], "xml": ["<workout_file"]][
                file.ending] ?? []
        return marks.contains { (try? file.chunks().opens(with: $0)) == true }
    }

    private static func stravaTitles(in file: InputFile) throws -> [String: String] {
        let rows = try CSV.rows(in: file.text(atMost: StrengthLog.mostBytes), separator: UInt8(ascii: ","))
        guard let header = rows.first?.cells, let title = header.firstIndex(of: "Activity Name"),
            let path = header.firstIndex(of: "Filename")
        else { return [:] }
        let pairs = rows.dropFirst().map {
            (
                InputFile(path: $0.cells[safe: path] ?? "").name,
                String(($0.cells[safe: title] ?? "").singleLine.prefix(200))
            )
        }
        return Dictionary(pairs.filter { !$0.1.isEmpty }) { first, _ in first }
    }
}

extension ActivityHeader {
    var usualTitle: String {
        let names: [Sport: String] = [
            .cycling: "Ride", .strength: "Strength", .running: "Run", .walking: "Walk", .swimming: "Swim",
            .rowing: "Row",
        ]
        return isVirtual && sport == .cycling ? "Virtual ride" : names[sport] ?? "Activity"
    }
}
