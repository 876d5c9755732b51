import Physiology
import Quantities

/// One step in the notation of intervals.icu, such as "3m 110% 95rpm". Words before the duration are its cue.
enum StepLine {
    private static let kinds: [(word: String, kind: Step.Kind)] = [
        ("warmup", .warmUp), ("cooldown", .coolDown), ("freeride", .freeRide), ("max", .maxEffort), ("interval", .work),
        ("recovery", .rest), ("steady", .steady), ("rest", .rest), ("free", .freeRide),
    ]

    /// It begins with a list's mark, and not with Markdown's bold.
    static func isOne(_ line: String) -> Bool { line.first.map("-–—•*".contains) == true && !line.hasPrefix("**") }

    static func read(_ line: Substring, heading: Step.Kind?, isRepeated: Bool) throws(Problem) -> (
        step: Step, cue: String
    ) {
        let words = joiningUnits(line.split(whereSeparator: \.isWhitespace).map(String.init))
        guard let first = words.firstIndex(where: { seconds(in: $0) != nil || $0.lowercased() == "lap" }) else {
            throw Problem("a step needs a duration, such as 5m, 30s or 1h, or \"lap\" to end on a button.")
        }
        guard WordLine(words[..<first].joined(separator: " ")).repeating == nil else {
            throw Problem("put the repeat on a line of its own, and its steps below it.")
        }
        var step = Step(.steady, seconds: seconds(in: words[first]))
        var (kind, isRamp, isSlope, isOpen) = (Step.Kind?.none, false, false, step.seconds == nil)
        var ends: (unit: Target.Unit, from: Double, to: Double)?
        for word in words[(first + 1)...].map({ $0.lowercased() }) where word != "ftp" {
            if let more = seconds(in: word) {
                guard ends == nil, kind == nil else {
                    throw Problem("it has a second duration. Give each step a line of its own.")
                }
                step.seconds = (step.seconds ?? 0) + more
            } else if word.hasSuffix("rpm"), let (low, high) = range(in: word.dropLast(3)) {
                guard [low, high].allSatisfy({ WorkoutLimits.cadence ~= Int(rounding: $0) }) else {
                    throw Problem("a cadence is from 20 to 250rpm.")
                }
                step.cadence = Int(rounding: min(low, high))...Int(rounding: max(low, high))
            } else if ends == nil, word.hasSuffix("%") || word.hasSuffix("w"),
                let (from, to) = range(in: word.dropLast())
            {
                ends = word.hasSuffix("w") ? (.watts, from, to) : (.ftp, from, to)
            } else if ends == nil, word.hasPrefix("z"),
                let zone = Int(word.dropFirst()).flatMap({ Zone(rawValue: $0 == 7 ? 6 : $0) })
            {
                ends = (.ftp, zone.usualShare * 100, zone.usualShare * 100)
            } else if let named = kinds.first(where: { $0.word == word.filter { $0 != "-" } }) {
                kind = named.kind
            } else {
                guard ["ramp", "slope", "lap"].contains(word) else {
                    throw Problem(
                        "\"\(word.prefix(30))\" is not understood here. Write a target like 75%, 200w, ramp 50-75% or slope 4%."
                    )
                }
                (isRamp, isSlope, isOpen) = (
                    isRamp || word == "ramp", isSlope || word == "slope", isOpen || word == "lap"
                )
            }
        }
        if isOpen { step.seconds = nil }
        guard 0.001...WorkoutLimits.seconds ~= step.seconds ?? 1 else {
            throw Problem("a step lasts from a second to 48 hours.")
        }
        isRamp = isRamp || words[..<first].last?.lowercased() == "ramp"
        step.target = try ends.map { ends throws(Problem) in try target(ends, isRamp: isRamp, isSlope: isSlope) }
        guard step.target != nil || kind == .freeRide || kind == .maxEffort else {
            throw Problem("a step needs a target, such as 75% or 200w, or the word \"freeride\" or \"max\".")
        }
        step.kind = kind ?? heading ?? usualKind(of: step, isRepeated: isRepeated)
        return (step, words[..<first].filter { !isOpen || $0.lowercased() != "press" }.joined(separator: " "))
    }

    static func text(of step: Step, isRepeated: Bool) -> String {
        let target = step.target.map { target in
            let ends = (target.from == target.to ? [target.from] : [target.from, target.to]).map {
                Figure.exact($0 * (target.unit == .ftp ? 100 : 1), places: 4)
            }
            return (ends.count == 2 ? "ramp " : "") + (target.unit == .grade ? "slope " : "")
                + ends.joined(separator: "-") + (target.unit == .watts ? "w" : "%")
        }
        let cadence = step.cadence.map { ($0.count == 1 ? "" : "\($0.lowerBound)-") + "\($0.upperBound)rpm" }
        let kind = step.target == nil ? (step.kind == .maxEffort ? .maxEffort : Step.Kind.freeRide) : step.kind
        let isUsual = step.target != nil && kind == usualKind(of: step, isRepeated: isRepeated)
        return [
            step.seconds.map(text(ofSeconds:)) ?? "lap", target, cadence,
            isUsual ? nil : kinds.first { $0.kind == kind }?.word,
        ]
        .compactMap(\.self).joined(separator: " ")
    }

    static func text(ofSeconds seconds: Double) -> String {
        let minutes = Int(rounding: (seconds / 60).rounded(.down))
        let rest = Figure.exact(seconds - Double(minutes * 60), places: 3)
        let parts = [
            minutes >= 60 ? "\(minutes / 60)h" : "", minutes % 60 > 0 ? "\(minutes % 60)m" : "",
            rest != "0" || minutes == 0 ? rest + "s" : "",
        ]
        return parts.joined()
    }

    /// "1h30m", "90s", "1m30", "5min", "5'" or "1:30".
    static func seconds(in word: String) -> Double? {
        guard word.first?.isNumber == true else { return nil }
        let isDigit: (Character) -> Bool = { $0.isASCII && ($0.isNumber || $0 == "." || $0 == ",") }
        let (numbers, units) = (
            word.split { !isDigit($0) }.map { Double(typed: $0) }, word.lowercased().split(whereSeparator: isDigit)
        )
        guard !units.isEmpty, !numbers.contains(nil) else { return nil }
        if units.allSatisfy({ $0 == ":" }) { return numbers.reduce(0) { $0 * 60 + ($1 ?? 0) } }
        let scales = units.compactMap { timeUnits[String($0)] }
        guard scales.count == units.count, let last = scales.last else { return nil }
        return zip(numbers, scales + [last / 60]).reduce(0) { $0 + ($1.0 ?? 0) * $1.1 }
    }

    static func usualKind(of step: Step, isRepeated: Bool) -> Step.Kind {
        guard let target = step.target else { return .freeRide }
        if target.from != target.to { return .ramp }
        return !isRepeated || target.unit != .ftp
            ? .steady : Zone(shareOfFTP: target.from).rawValue >= Zone.tempo.rawValue ? .work : .rest
    }

    private static let timeUnits: [String: Double] = [
        "h": 3600, "hr": 3600, "hour": 3600, "hours": 3600, "m": 60, "min": 60, "mins": 60, "minutes": 60, "'": 60,
        "’": 60,
        "s": 1, "sec": 1, "secs": 1, "seconds": 1, "\"": 1, "”": 1,
    ]

    /// People also type "10 min", "75 %" and "50 - 75%".
    private static func joiningUnits(_ words: [String]) -> [String] {
        words.map { $0.replacing("–", with: "-") }.filter { $0 != "@" }.reduce(into: []) { joined, word in
            let isUnit = timeUnits[word.lowercased()] != nil || ["%", "w", "rpm", "-"].contains(word.lowercased())
            if let last = joined.last?.last, last.isNumber && isUnit || last == "-" && word.first?.isNumber == true {
                joined[joined.count - 1] += word
            } else {
                joined.append(word)
            }
        }
    }

    /// "75", "50-75", "50%-75" or "-2--1".
    private static func range(in text: Substring) -> (Double, Double)? {
        let plain = text.filter { $0 != "%" && $0 != "w" && $0 != "@" }
        let dash = plain.dropFirst().firstIndex(of: "-")
        guard let from = Double(typed: plain[..<(dash ?? plain.endIndex)]) else { return nil }
        return dash == nil ? (from, from) : dash.flatMap { Double(typed: plain[$0...].dropFirst()) }.map { (from, $0) }
    }

    private static func target(_ ends: (unit: Target.Unit, from: Double, to: Double), isRamp: Bool, isSlope: Bool)
        throws(Problem) -> Target
    {
        let unit = isSlope ? .grade : ends.unit
        let (from, to) =
            unit == .ftp
            ? ((ends.from / 100).rounded(places: 8), (ends.to / 100).rounded(places: 8)) : (ends.from, ends.to)
        guard unit.limits ~= from, unit.limits ~= to else {
            throw Problem("a target is from 0 to 1000%, 0 to 4000w, or a slope of -40 to 40%.")
        }
        return isRamp ? Target(unit, from, to: to) : Target(unit, (from + to) / 2)
    }
}
