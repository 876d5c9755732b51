import Foundation
import Quantities

extension LocalTime {
    /// By this computer's clock and time zone.
    public static var now: LocalTime { LocalTime(unixTime: Int(Date().timeIntervalSince1970)) }

    /// In this computer's time zone, as it stood at that moment.
    public init(unixTime: Int) {
        let offset = TimeZone.current.secondsFromGMT(for: Date(timeIntervalSince1970: Double(unixTime)))
        self.init(unixTime: unixTime, utcOffset: offset)
    }
}

/// Random lower-case letters and digits from the system's secure generator, five bits each.
public func randomID(length: Int = 12) -> String {
    String((0..<length).compactMap { _ in "abcdefghijkmnpqrstuvwxyz23456789".randomElement() })
}
