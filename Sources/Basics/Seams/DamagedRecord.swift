/// What was asked for is stored, but cannot be read. It has been reported as an `UnreadableRecord`.
public struct DamagedRecord: Error, CustomStringConvertible {
    /// Says what it is, and what to do.
    public let description: String

    public init(_ description: String) {
        self.description = description
    }
}
