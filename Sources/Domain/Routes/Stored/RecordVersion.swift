import Quantities

/// The layout of a stored route, city, course or journey.
enum RecordVersion: Int, Encodable {
    /// It has no `version` key.
    case one = 1
    case two = 2

    static let current = RecordVersion.two
}

extension KeyedDecodingContainer {
    /// Refuses a version that this program does not know, whose keys might mean something else.
    func checkedVersion(forKey key: Key) throws -> RecordVersion {
        guard let number = try decodeIfPresent(Int.self, forKey: key) else { return .one }
        guard let version = RecordVersion(rawValue: number) else {
            throw Problem("It was saved by a newer paincave. Update paincave to read it.")
        }
        return version
    }
}
