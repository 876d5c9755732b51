import Quantities
import Seams
import Synchronization

/// Collects the records that could not be read, and logs each once.
public final class UnreadableRecords: Sendable {
    /// So that a file full of them cannot fill the memory or the log.
    private static let mostKept = 100

    private let log: Log
    private let found = Mutex<[UnreadableRecord]>([])
    private let logged = Mutex<Set<UnreadableRecord>>([])

    public init(log: Log) {
        self.log = log
    }

    /// Those that have been met so far.
    public var all: [UnreadableRecord] { found.withLock { $0 } }

    func report(_ record: UnreadableRecord) {
        let isAdded = found.withLock { found in
            guard found.count < Self.mostKept, !found.contains(record) else { return false }
            found.append(record)
            return true
        }
        guard isAdded else { return }
        let isNews = logged.withLock { $0.insert(record).inserted }
        if isNews {
            log.error("\(record.name) cannot be read. All else goes on.")
        }
    }

    /// Those that are still unreadable are reported again when they are next read.
    func forgetSettings(of person: PersonID) {
        found.withLock { found in
            found.removeAll { record in
                guard case .setting(_, let owner) = record else { return false }
                return owner == person
            }
        }
    }

    /// What `read` gives. If it fails, the record is reported and the result is nil.
    func attempt<Value>(_ record: @autoclosure () -> UnreadableRecord, _ read: () throws -> Value) -> Value? {
        do {
            return try read()
        } catch {
            report(record())
            return nil
        }
    }

    /// Nil for a column that is NULL, and for one that cannot be read.
    func decode<Record: Decodable>(
        _ type: Record.Type,
        from json: [UInt8]?,
        orReport record: @autoclosure () -> UnreadableRecord
    ) -> Record? {
        guard let json else { return nil }
        return attempt(record()) { try RecordCoding.decode(type, from: json) }
    }
}
