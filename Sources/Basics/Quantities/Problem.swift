/// A failure that is shown to the rider as it stands, so it names the cause and the remedy.
public struct Problem: Error, Equatable, CustomStringConvertible {
    public let description: String

    public init(_ description: String) {
        self.description = description
    }
}
