import Quantities

/// A command, and when it went out.
struct Sent<Command: Sendable>: Sendable {
    let command: Command
    let time: Instant

    init(_ command: Command, at time: Instant) {
        self.command = command
        self.time = time
    }
}

extension Instant {
    /// Whether `seconds` have passed since `earlier`. There is no wait after what has never happened.
    func hasWaited(_ seconds: Double, since earlier: Instant?) -> Bool {
        guard let earlier else { return true }
        return self.seconds(since: earlier) >= seconds
    }
}
