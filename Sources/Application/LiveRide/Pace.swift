/// How the hub's clock runs. Only simulated and replayed rides may go faster than real time.
public enum Pace: Equatable, Sendable {
    case times(Double)
    /// As fast as the computer can.
    case flatOut
    /// Only `Hub.pass(seconds:)` moves it.
    case byHand

    public static let real = Pace.times(1)

    /// At any other pace, a real bike's seconds would be counted wrongly.
    public var suitsRealBike: Bool { self == .real || self == .byHand }
}
