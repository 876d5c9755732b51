import Quantities
import Routes
import Synchronization

/// The city that was read last. A big one takes a while to read, and its page and its ride ask for it again and again.
final class CityCache: Sendable {
    private struct Entry {
        let person: PersonID
        let id: CourseID
        let revision: String
        let city: City
    }

    private let last = Mutex<Entry?>(nil)

    func city(_ id: CourseID, revision: String, of person: PersonID, read: () throws -> City?) throws -> City? {
        try last.withLock { last in
            if let last, last.id == id, last.revision == revision, last.person == person {
                return last.city
            }
            guard let city = try read() else { return nil }
            last = Entry(person: person, id: id, revision: revision, city: city)
            return city
        }
    }
}
