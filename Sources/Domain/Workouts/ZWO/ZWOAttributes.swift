import Foundation
import Physiology
import Quantities
import TextFormats

/// The numbers in one tag. An absent or empty attribute is nil; one that makes no sense is refused by name.
struct ZWOAttributes {
    let tag: LenientXML.Tag

    /// Takes a decimal comma too, except where it could as well mark thousands.
    static func decimal(_ text: String, mayBeThousands: Bool = true) -> Double? {
        guard text.allSatisfy("0123456789.,+-eE".contains) else { return nil }
        if mayBeThousands, text.split(separator: ",").dropFirst().last?.count == 3 { return nil }
        return Double(text.replacing(",", with: ".")).flatMap { $0.isFinite ? $0 : nil }
    }

    func seconds(_ name: String) throws(Problem) -> Double? {
        try number(name, in: 0...WorkoutLimits.seconds, "a number of seconds, up to 48 hours") { text in
            let parts = text.split(separator: ":", omittingEmptySubsequences: false).map { Self.decimal(String($0)) }
            guard parts.count <= 3, !parts.contains(nil) else { return nil }
            let seconds = parts.compactMap { $0 }.reduce(0) { $0 * 60 + $1 }
            // Zwift's editor stores 32-bit floats, such as 60.000004.
            return abs(seconds - seconds.rounded()) < 0.01 ? seconds.rounded() : seconds
        }
    }

    func power(_ name: String) throws(Problem) -> Double? {
        try number(name, in: WorkoutLimits.shareOfFTP, "a share of FTP from 0 to 10, such as 0.75") { text in
            text.hasSuffix("%")
                ? Self.decimal(String(text.dropLast()).singleLine).map { $0 / 100 }
                : Self.decimal(text, mayBeThousands: false)
        }
    }

    func zone(_ name: String) throws(Problem) -> Double? {
        try number(name, in: 0...6, "a zone from 1 to 6").flatMap { Zone(rawValue: Int(rounding: $0))?.usualShare }
    }

    func grade(_ name: String) throws(Problem) -> Double? {
        try number(name, in: WorkoutLimits.gradePercent, "a grade from -40 to 40 percent")
    }

    func repeatCount() throws(Problem) -> Int {
        let count = try number("Repeat", in: 0...Double(WorkoutLimits.steps), "a whole number up to 10000") { text in
            Self.decimal(text).flatMap { $0 == $0.rounded() ? $0 : nil }
        }
        return Int(rounding: count ?? 1)
    }

    /// Editors write 0 for "none", and authors write 999 for "as fast as you can".
    func cadence(_ name: String, _ warn: (String) -> Void) -> Int? {
        guard let text = text(name) else { return nil }
        let rpm = Self.decimal(text).map(Int.init(rounding:))
        if let rpm, WorkoutLimits.cadence ~= rpm { return rpm }
        if rpm != 0 { warn("Line \(tag.line): \(name)=\"\(text.prefix(40))\" is no cadence and was passed over.") }
        return nil
    }

    private func text(_ name: String) -> String? {
        tag.attributes[name.lowercased()].map(\.singleLine).flatMap { $0.isEmpty ? nil : $0 }
    }

    private func number(
        _ name: String, in range: ClosedRange<Double>, _ wanted: String,
        parse: (String) -> Double? = { Self.decimal($0) }
    ) throws(Problem) -> Double? {
        guard let text = text(name) else { return nil }
        guard let value = parse(text), range ~= value else {
            throw Problem("Line \(tag.line): \(name)=\"\(text.prefix(40))\" in <\(tag.name)> must be \(wanted).")
        }
        return value
    }
}
