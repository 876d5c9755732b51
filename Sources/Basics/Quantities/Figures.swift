/// Numbers as riders read them. A missing value is a dash, never a zero.
public enum Figure {
    public static let dash = "–"

    public static func whole(_ value: Double?) -> String { value.map { String(Int(rounding: $0)) } ?? dash }

    public static func whole(_ value: Int?) -> String { value.map(String.init) ?? dash }

    public static func decimal(_ value: Double?, places: Int) -> String {
        guard let value else { return dash }
        let scale = (0..<places).reduce(1) { scale, _ in scale * 10 }
        let scaled = Int(rounding: abs(value) * Double(scale))
        return "\(value < 0 && scaled > 0 ? "-" : "")\(scaled / scale).\(padded(scaled % scale, to: places))"
    }

    /// "3:05", or "1:03:05" from an hour up.
    public static func clock(_ seconds: Double?) -> String {
        guard let seconds else { return dash }
        let total = max(0, Int(rounding: seconds))
        let minutes = total < 3600 ? "\(total / 60)" : "\(total / 3600):\(padded(total / 60 % 60, to: 2))"
        return "\(minutes):\(padded(total % 60, to: 2))"
    }

    /// "45 min", or "1 h 30".
    public static func span(_ seconds: Double) -> String {
        let minutes = Int(rounding: seconds / 60)
        guard minutes >= 60 else { return minutes == 0 && seconds > 0 ? "\(whole(seconds)) s" : "\(minutes) min" }
        return "\(minutes / 60) h" + (minutes.isMultiple(of: 60) ? "" : " " + padded(minutes % 60, to: 2))
    }

    /// "1 ride", or "3 rides".
    public static func count(_ number: Int, _ noun: String, plural: String? = nil) -> String {
        "\(number) \(number == 1 ? noun : plural ?? noun + "s")"
    }

    /// With no needless zeros: "75", or "75.45".
    public static func exact(_ value: Double, places: Int) -> String {
        let text = decimal(value, places: places)
        return String(
            text.dropLast(text.reversed().prefix { $0 == "0" }.count).reversed().drop { $0 == "." }.reversed())
    }

    static func padded(_ number: Int, to width: Int) -> String {
        let digits = String(number)
        return String(repeating: "0", count: max(0, width - digits.count)) + digits
    }
}
