import Activities
import Physiology
import Quantities
import TextFormats
import TrainingStore
import Workouts

extension Logbook {
    /// `id` may be "last".
    public func entry(_ id: String) throws -> ActivityEntry {
        let found =
            try id == "last"
            ? store.activities(for: person.id, limit: 1).first : store.activityEntry(id, for: person.id)
        guard let found else {
            throw Problem(
                id == "last"
                    ? "\(person.name)'s history is empty. Ride or import something first."
                    : "There is no activity \"\(id.singleLine)\" in \(person.name)'s history. \"paincave history\" lists them."
            )
        }
        return found
    }

    /// The ride takes on the FTP and weight that the other person had on its day, so that its load is theirs.
    public func move(_ entry: ActivityEntry, to other: Person) throws {
        var activity = try store.activity(of: entry).activity
        let (theirs, day) = (Logbook(store: store, person: other), activity.header.localStart.day)
        activity.header.ftp = try theirs.measurement(.ftp, on: day).map(Watts.init(rounding:))
        activity.header.weightKilograms = try theirs.measurement(.weight, on: day)
        try store.update(PackedActivity(activity), person: other.id)
    }

    public func describe(_ entry: ActivityEntry, _ fields: Fields) throws {
        var header = entry.header
        header.title = String((fields["title"] ?? header.title).singleLine.prefix(200))
        (header.notes, header.effort) = try (fields["notes"] ?? "", fields.whole("effort", "The effort", in: 1...10))
        try store.describe(header)
    }

    public func measurement(_ kind: Measurement, on day: Day) throws -> Double? {
        try store.history(of: kind, for: person.id).inForce(on: day)
    }
}
