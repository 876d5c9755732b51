import Activities
import Quantities
import TextFormats
import TrainingStore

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
        try store.update(activity, person: other.id)
    }

    /// The value in force on that day. Before the first one was given, the first is the best that is known.
    public func measurement(_ kind: Measurement, on day: Day) throws -> Double? {
        let history = try store.history(of: kind, for: person.id)
        return (history.last { $0.day <= day } ?? history.first)?.value
    }
}
