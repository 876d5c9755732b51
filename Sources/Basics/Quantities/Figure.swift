/// Numbers as riders read them. A missing value is a dash, never a zero.
public enum Figure {
    /// Stands for a missing value.
    public static let dash = "–"

    /// Rounded to the nearest whole number.
    public static func whole(_ value: Double?) -> String {
        guard let value else { return dash }
        return String(Int(rounding: value))
    }

    /// A dash for nil.
    public static func whole(_ value: Int?) -> String {
        guard let value else { return dash }
        return String(value)
    }

    /// "404,035".
    public static func grouped(_ value: Double) -> String {
        var text = whole(value.magnitude)
        for place in stride(from: text.count - 3, to: 0, by: -3) {
            text.insert(",", at: text.index(text.startIndex, offsetBy: place))
        }
        return value.rounded() < 0 ? "-" + text : text
    }

    /// With all of its places, "75.40", and with no sign if it rounds to zero.
    public static func decimal(_ value: Double?, places: Int) -> String {
        guard let value else { return dash }
        var scale = 1
        for _ in 0..<places {
            scale *= 10
        }
        let scaled = Int(rounding: abs(value) * Double(scale))
        let sign = value < 0 && scaled > 0 ? "-" : ""
        let fraction = padded(scaled % scale, to: places)
        return "\(sign)\(scaled / scale).\(fraction)"
    }

    /// With no needless zeros: "75", or "75.45".
    public static func exact(_ value: Double, places: Int) -> String {
        var text = decimal(value, places: places)
        while text.last == "0" {
            text.removeLast()
        }
        if text.last == "." {
            text.removeLast()
        }
        return text
    }

    /// "3:05", or "1:03:05" from an hour up.
    public static func clock(_ seconds: Double?) -> String {
        guard let seconds else { return dash }
        let total = max(0, Int(rounding: seconds))
        let hours = total / 3600
        let minutes = total / 60 % 60
        let secondsText = padded(total % 60, to: 2)
        guard hours > 0 else { return "\(minutes):\(secondsText)" }
        return "\(hours):\(padded(minutes, to: 2)):\(secondsText)"
    }

    /// "1:45.3", as rowers give times.
    public static func clockToTenths(_ seconds: Double?) -> String {
        guard let seconds else { return dash }
        let tenths = max(0, Int(rounding: seconds * 10))
        return "\(clock(Double(tenths / 10))).\(tenths % 10)"
    }

    /// "20 s", "45 min", "2 h" or "1 h 30".
    public static func span(_ seconds: Double) -> String {
        let minutes = Int(rounding: seconds / 60)
        if minutes == 0, seconds > 0 {
            return "\(whole(seconds)) s"
        }
        if minutes < 60 {
            return "\(minutes) min"
        }
        if minutes.isMultiple(of: 60) {
            return "\(minutes / 60) h"
        }
        return "\(minutes / 60) h \(padded(minutes % 60, to: 2))"
    }

    /// "1 ride", or "3 rides". Give `plural` where adding an "s" is wrong.
    public static func count(_ number: Int, _ noun: String, plural: String? = nil) -> String {
        guard number != 1 else { return "1 \(noun)" }
        let nouns = plural ?? "\(noun)s"
        return "\(number) \(nouns)"
    }

    static func padded(_ number: Int, to width: Int) -> String {
        let digits = String(number)
        let zeros = String(repeating: "0", count: max(0, width - digits.count))
        return zeros + digits
    }
}
