/// The best mean power in watts, by the seconds of clock time that it was held for.
///
/// It is no dictionary, because a history reads thousands of them for one page.
public struct BestPowers: Equatable, Sendable {
    /// In seconds. It keeps nothing for any other.
    public static let durations = [5, 60, 300, 1200]

    private var fiveSeconds: Double?
    private var oneMinute: Double?
    private var fiveMinutes: Double?
    private var twentyMinutes: Double?

    public init() {}

    public subscript(seconds: Int) -> Double? {
        get {
            switch seconds {
            case 5: fiveSeconds
            case 60: oneMinute
            case 300: fiveMinutes
            case 1200: twentyMinutes
            default: nil
            }
        }
        set {
            switch seconds {
            case 5: fiveSeconds = newValue
            case 60: oneMinute = newValue
            case 300: fiveMinutes = newValue
            case 1200: twentyMinutes = newValue
            default: break
            }
        }
    }
}
