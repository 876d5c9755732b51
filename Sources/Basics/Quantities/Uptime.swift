/// How long a computer has been running. Unlike the date, nothing can set it.
public struct Uptime: Equatable, Sendable {
    /// Another after each start of the computer.
    public let bootID: String
    /// With any time asleep.
    public let milliseconds: Int

    public init(bootID: String, milliseconds: Int) {
        self.bootID = bootID
        self.milliseconds = milliseconds
    }

    /// Nil if the computer has been started again between the two.
    public func milliseconds(since earlier: Uptime) -> Int? {
        guard bootID == earlier.bootID, milliseconds >= earlier.milliseconds else { return nil }
        return milliseconds - earlier.milliseconds
    }
}
