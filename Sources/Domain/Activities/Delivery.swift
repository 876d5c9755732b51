import Quantities

/// One workout's way to one place outside paincave.
public struct Delivery: Sendable {
    /// What is delivered: an activity, or a day's strength workout. The iPhone Shortcut sees its text.
    public typealias ItemID = Identifier<Delivery>

    /// The raw values are stored.
    public enum Target: String, Sendable {
        case folder, intervals, health
    }

    /// When a delivery that is not done may be tried.
    public enum NextTry: Equatable, Sendable {
        case at(unixTime: Int)
        /// The file itself was refused, so sending it again is no use until the rider asks.
        case whenAsked
    }

    private static let firstWaitSeconds = 15
    private static let longestWaitSeconds = 3600

    public let item: ItemID
    public let target: Target
    public var isDone = false
    public var attempts = 0
    public var nextTry = NextTry.at(unixTime: 0)
    /// Why the latest try failed. Nil before any has, and after a success.
    public var failure: String?
    /// Kept until it is done: a service knows a repeat only by the very same bytes.
    public var file: [UInt8]?

    public init(item: ItemID, target: Target) {
        self.item = item
        self.target = target
    }

    /// Marks it done, and forgets any earlier failure.
    public mutating func succeed() {
        isDone = true
        failure = nil
        file = nil
    }

    /// Waits as long as the service asked, or else twice as long after each failure.
    public mutating func fail(_ reason: String, at unixTime: Int, retryAfterSeconds: Int? = nil) {
        let doublings = attempts.clamped(to: 0...8)
        let usualWait = min(Self.longestWaitSeconds, Self.firstWaitSeconds << doublings)
        // The clock counts whole seconds, so one more makes sure of the full wait.
        nextTry = .at(unixTime: unixTime + (retryAfterSeconds ?? usualWait) + 1)
        noteFailure(reason)
    }

    /// Notes a failure that trying again by itself would not mend.
    public mutating func failUntilAsked(_ reason: String) {
        nextTry = .whenAsked
        noteFailure(reason)
    }

    private mutating func noteFailure(_ reason: String) {
        attempts = attempts.clamped(to: 0...1_000_000) + 1
        failure = reason
    }
}

extension Delivery.ItemID {
    public init(activity: ActivityID) {
        self.init(rawValue: activity.rawValue)
    }

    public init(strengthOn day: Day) {
        self.init(rawValue: "strength-\(day.iso)")
    }
}

extension ActivityEntry {
    /// Only rides that were really made here are sent on, from the moment that the rider switched a target on.
    public func isToBeDelivered(since unixTime: Int) -> Bool {
        header.origin == .live && end >= unixTime
    }
}
