import Quantities

/// The light that a ride is drawn in. It is never quite night, when many people ride. The page has each one's colours.
public enum Daylight: String, CaseIterable, Sendable {
    case morning
    case day
    case evening
    case dusk

    public init(at time: LocalTime) {
        let hour = (time.unixTime + time.utcOffset - time.day.number * 86_400) / 3600
        switch hour {
        case 5..<10: self = .morning
        case 10..<17: self = .day
        case 17..<21: self = .evening
        default: self = .dusk
        }
    }
}
