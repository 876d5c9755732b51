import Exchange
import Quantities
import Synchronization

/// The imports that screens may still be sending files for, and how far each person's has come.
final class OpenImports: Sendable {
    private struct Open {
        let person: PersonID
        let run: ImportRun
    }

    private static let mostKept = 8

    private let runs = Mutex<[Open]>([])
    private let counts = Mutex<[PersonID: Int]>([:])

    /// A new one, unless that person has one with this id.
    func run(_ id: ImportID?, of person: PersonID) -> ImportRun {
        let known = runs.withLock { $0.first { $0.run.id == id && $0.person == person } }
        return known?.run ?? ImportRun()
    }

    func keep(_ run: ImportRun, of person: PersonID) {
        runs.withLock { runs in
            let others = runs.filter { $0.run.id != run.id }
            runs = others.suffix(Self.mostKept - 1) + [Open(person: person, run: run)]
        }
    }

    /// Nil while none is under way.
    func filesRead(for person: PersonID) -> Int? {
        counts.withLock { $0[person] }
    }

    func setFilesRead(_ filesRead: Int?, for person: PersonID) {
        counts.withLock { $0[person] = filesRead }
    }
}
