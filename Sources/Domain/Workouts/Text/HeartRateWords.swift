import Physiology

/// Targets of heart rate in a workout's text. As at intervals.icu, "% HR" is of the maximum.
enum HeartRateWords {
    private static let mostWordsOfMeasure = 4
    /// What may follow a percentage or a zone, without its spaces.
    private static let measures: [String: Target.Unit] = [
        "lthr": .thresholdHeartRate, "fthr": .thresholdHeartRate,
        "thresholdhr": .thresholdHeartRate, "thresholdheartrate": .thresholdHeartRate,
        "hr": .maximumHeartRate, "heartrate": .maximumHeartRate,
        "mhr": .maximumHeartRate, "hrmax": .maximumHeartRate, "maxhr": .maximumHeartRate,
        "maxheartrate": .maximumHeartRate, "maximumheartrate": .maximumHeartRate,
    ]

    /// "140bpm", "80-85%lthr", "75%ofmaxhr" or "z2hr".
    static func target(in word: String) -> Target? {
        if let bpm = StepWords.span(in: word, unit: "bpm"), !word.contains("%") {
            return Target(.bpm, bpm.from, to: bpm.to)
        }
        guard let end = word.lastIndex(where: { $0.isNumber || $0 == "%" }) else { return nil }
        guard let unit = measures[String(word[end...].dropFirst().trimmingPrefix("of"))] else { return nil }

        let amount = String(word[...end])
        if amount.hasSuffix("%"), let share = StepWords.target(in: amount) {
            return Target(unit, share.from, to: share.to)
        }
        guard amount.hasPrefix("z"), let zone = Int(amount.dropFirst()).flatMap(HeartRateZone.init) else { return nil }
        return Target(.maximumHeartRate, zone.usualShare)
    }

    /// Makes one word of an amount and the words that say what it is of.
    static func joining(_ typed: [Word]) -> [Word] {
        var words: [Word] = []
        var rest = typed[...]
        while let first = rest.first {
            let count = first.isAmount ? wordCountOfTarget(opening: rest) : nil
            words.append(count.map { Word(rest.prefix($0).text) } ?? first)
            rest = rest.dropFirst(count ?? 1)
        }
        return words
    }

    /// In "75% heart rate stays low" the words may be a remark, so that line is left to be refused.
    private static func wordCountOfTarget(opening words: ArraySlice<Word>) -> Int? {
        let counts = stride(from: min(words.count, mostWordsOfMeasure + 1), through: 2, by: -1)
        return counts.first { count in
            let joined = Word(words.prefix(count).text).plain
            let next = words.dropFirst(count).first
            let isRemarkNext = next.map { !$0.isAmount && StepWords.kind(named: $0.plain) == nil } ?? false
            guard let unit = target(in: joined)?.unit else { return false }
            return unit == .thresholdHeartRate || !isRemarkNext
        }
    }
}
