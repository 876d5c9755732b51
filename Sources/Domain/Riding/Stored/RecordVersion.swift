import Quantities

/// The layout of a stored record. The keys and names in this folder are a file format: to change one, add a version.
enum RecordVersion: Int, Encodable {
    /// It has no `version` key.
    case one = 1
    case two = 2

    static let current = RecordVersion.two

    private enum CodingKeys: String, CodingKey {
        case version
    }

    /// Refuses a version that this program does not know, whose keys might mean something else.
    init(ofRecordIn decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: CodingKeys.self)
        let number = try values.decodeIfPresent(Int.self, forKey: .version) ?? Self.one.rawValue
        guard let version = RecordVersion(rawValue: number) else {
            throw Problem("It was saved by a newer paincave. Update paincave to read it.")
        }
        self = version
    }
}

/// Refuses a stored value that no ride could have had, so that the code that rides can trust it. Nil passes.
func check<Value: Comparable>(_ name: String, _ value: Value?, in range: ClosedRange<Value>) throws(Problem) {
    guard let value, !range.contains(value) else { return }
    throw Problem("Its \(name) is out of range.")
}
