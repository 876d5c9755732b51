import Physiology
import Quantities
import TextFormats

/// The numbers in one tag. An absent or empty attribute is nil; one that makes no sense is refused by name.
struct ZWOAttributes {
    let tag: LenientXML.Tag

    func seconds(_ name: String) throws(Problem) -> Double? {
        try number(
            name,
            in: 0...WorkoutLimits.seconds,
            expecting: "a number of seconds, up to 48 hours",
            parse: ZWONumber.seconds
        )
    }

    /// A share of FTP.
    func power(_ name: String) throws(Problem) -> Double? {
        try number(
            name,
            in: WorkoutLimits.shareOfFTP,
            expecting: "a share of FTP from 0 to 10, such as 0.75",
            parse: ZWONumber.share
        )
    }

    /// The share of FTP that the zone stands for. Zone 0 is none.
    func zonePower(_ name: String) throws(Problem) -> Double? {
        guard let zone = try number(name, in: 0...6, expecting: "a zone from 1 to 6") else { return nil }
        return Zone(rawValue: Int(rounding: zone))?.usualShare
    }

    func gradePercent(_ name: String) throws(Problem) -> Double? {
        try number(name, in: WorkoutLimits.gradePercent, expecting: "a grade from -40 to 40 percent")
    }

    func repeatCount() throws(Problem) -> Int {
        let count = try number(
            "Repeat",
            in: 0...Double(WorkoutLimits.steps),
            expecting: "a whole number up to 10000",
            parse: ZWONumber.whole
        )
        return Int(rounding: count ?? 1)
    }

    /// Editors write 0 for "none", and authors write 999 for "as fast as you can", so neither is refused.
    func cadence(_ name: String, warn: (String) -> Void) -> Int? {
        guard let text = text(name) else { return nil }
        let rpm = ZWONumber.decimal(text).map(Int.init(rounding:))
        if let rpm, WorkoutLimits.cadence.contains(rpm) {
            return rpm
        }
        if rpm != 0 {
            warn("Line \(tag.line): \(name)=\(text.quotedExcerpt) is no cadence and was passed over.")
        }
        return nil
    }

    /// On one line.
    func text(_ name: String) -> String? {
        guard let text = tag.attributes[name.lowercased()]?.singleLine, !text.isEmpty else { return nil }
        return text
    }

    private func number(
        _ name: String,
        in range: ClosedRange<Double>,
        expecting expected: String,
        parse: (String) -> Double? = ZWONumber.decimal
    ) throws(Problem) -> Double? {
        guard let text = text(name) else { return nil }
        guard let value = parse(text), range.contains(value) else {
            throw Problem("Line \(tag.line): \(name)=\(text.quotedExcerpt) in <\(tag.name)> must be \(expected).")
        }
        return value
    }
}
