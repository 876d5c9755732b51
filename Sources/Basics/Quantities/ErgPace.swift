import Foundation

/// A pace as a Concept2 monitor shows it: for 500 m on a RowErg or SkiErg, and for 1000 m on a BikeErg.
/// The same pace then takes the same watts on all three.
public struct ErgPace: Hashable, Sendable {
    /// From beyond any sprint to a crawl.
    public static let credibleSeconds = 50.0...600

    /// Watts are this times the cube of a rower's metres a second.
    private static let dragWatts = 2.8
    private static let rowersMetres = 500.0
    private static let kilocaloriesPerHourAtRest = 300.0
    private static let kilocaloriesPerHourPerWatt = 3.4416

    public let seconds: Double

    public init(seconds: Double) {
        self.seconds = seconds
    }

    /// Nil for no power.
    public init?(watts: Double) {
        guard watts > 0 else { return nil }
        seconds = Self.rowersMetres / cbrt(watts / Self.dragWatts)
    }

    /// Nil for a standstill.
    public init?(metresPerSecond: Double, in sport: Sport) {
        guard metresPerSecond > 0 else { return nil }
        seconds = sport.paceMetres / metresPerSecond
    }

    /// "2:05" or "1:45.5". Nil for anything else.
    public init?(typed text: some StringProtocol) {
        let parts = text.split(separator: ":", omittingEmptySubsequences: false).map { Double(typed: $0) }
        guard parts.count == 2, let minutes = parts[0], let seconds = parts[1] else { return nil }
        guard minutes >= 0, (0..<60).contains(seconds) else { return nil }
        self.seconds = minutes * 60 + seconds
    }

    /// Nil for one that is slower than any work.
    public var ifCredible: ErgPace? {
        seconds <= Self.credibleSeconds.upperBound ? self : nil
    }

    public var watts: Double {
        Self.dragWatts * pow(Self.rowersMetres / seconds, 3)
    }

    /// As the monitor counts them, which is more than the work alone takes.
    public var kilocaloriesPerHour: Double {
        Self.kilocaloriesPerHourAtRest + Self.kilocaloriesPerHourPerWatt * watts
    }

    public func metresPerSecond(in sport: Sport) -> Double {
        sport.paceMetres / seconds
    }

    /// "1:45", or "1:45.5" where it has tenths.
    public var text: String {
        let tenths = Figure.clockToTenths(seconds)
        return tenths.hasSuffix(".0") ? String(tenths.dropLast(2)) : tenths
    }
}
