import Foundation

/// The words that dates are written with in each language, as Foundation has them. All are in their `plain` form.
public struct DateWords: Sendable {
    /// Such as "de" or "fr_CA".
    public typealias Language = String

    public enum HalfOfDay: Sendable {
        case morning
        case afternoon
    }

    /// Looking through every language that Foundation knows is slow, and makes most short names ambiguous.
    private static let otherLanguages = """
        ar bg ca cs da de de_AT el es es_MX et eu fa fi fr fr_CA gl he hi hr hu id is it ja ko lt lv ms nb nl pl pt ro \
        ru sk sl sr sr_Latn sv th tr uk vi zh zh_Hant
        """
    /// An app may cut a name shorter than Foundation does, but not shorter than this.
    private static let shortestAbbreviation = 3
    /// Windows has its own, and so a spreadsheet may write them.
    private static let windowsMonths = ["mrz": 3]

    private static let english = DateWords(in: "en")
    private static let others = otherLanguages.split(separator: " ").map { DateWords(in: String($0)) }

    private let language: Language
    /// From 1 to 12, by each form of its name.
    private var months: [String: Int] = [:]
    private var halvesOfDay: [String: HalfOfDay] = [:]

    private init(in language: Language) {
        var calendar = Calendar(identifier: .gregorian)
        calendar.locale = Locale(identifier: language + "@calendar=gregorian")
        self.language = language
        halvesOfDay[Self.plain(calendar.amSymbol).filter(\.isLetter)] = .morning
        halvesOfDay[Self.plain(calendar.pmSymbol).filter(\.isLetter)] = .afternoon
        let lists = [
            calendar.monthSymbols,
            calendar.shortMonthSymbols,
            calendar.standaloneMonthSymbols,
            calendar.shortStandaloneMonthSymbols,
        ]
        for names in lists {
            for (month, name) in zip(1..., names) {
                months[Self.key(ofMonthNamed: name)] = month
            }
        }
        if language == "de" {
            months.merge(Self.windowsMonths) { own, _ in own }
        }
    }

    /// In lower case, and without accents.
    public static func plain(_ text: String) -> String {
        // Folding is slow, and most dates have nothing to fold.
        let isASCII = text.utf8.count == text.count
        return isASCII ? text.lowercased() : text.lowercased().folding(options: .diacriticInsensitive, locale: nil)
    }

    /// Its runs of digits and its runs of letters.
    public static func tokens(in text: some StringProtocol) -> [String] {
        var tokens: [String] = []
        var previous: Character = " "
        for character in text {
            let isSameRun = character.isDigit ? previous.isDigit : character.isLetter && previous.isLetter
            if isSameRun {
                tokens[tokens.count - 1].append(character)
            } else if character.isDigit || character.isLetter {
                tokens.append(String(character))
            }
            previous = character
        }
        return tokens
    }

    /// The month that a word names, in each language in which it names one.
    public static func months(named word: String) -> [Language: Int] {
        if let month = english.months[word] {
            return [english.language: month]
        }
        let named = months(in: others) { $0.months[word] }
        guard named.isEmpty, word.count >= shortestAbbreviation else { return named }
        return months(in: [english] + others) { $0.month(abbreviatedTo: word) }
    }

    /// Nil unless the word is "am" or "pm" in some language.
    public static func halfOfDay(named word: String) -> HalfOfDay? {
        // A single letter is the "T" or "Z" of an ISO date, or the "h" after a French time.
        guard word.utf8.count > 1 else { return nil }
        return english.halvesOfDay[word] ?? others.lazy.compactMap { $0.halvesOfDay[word] }.first
    }

    private static func months(in languages: [DateWords], by month: (DateWords) -> Int?) -> [Language: Int] {
        var months: [Language: Int] = [:]
        for words in languages {
            months[words.language] = month(words)
        }
        return months
    }

    /// "febr" of the Catalan "de febr.", and the whole of one with a number, such as "2月" or "thg 2".
    private static func key(ofMonthNamed name: String) -> String {
        let tokens = tokens(in: plain(name))
        return name.contains(where: \.isDigit) ? tokens.joined() : tokens.last ?? ""
    }

    /// Nil if it is the start of two, as "jui" is in French.
    private func month(abbreviatedTo word: String) -> Int? {
        let candidates = Set(months.filter { $0.key.hasPrefix(word) }.values)
        return candidates.count == 1 ? candidates.first : nil
    }
}

extension Character {
    fileprivate var isDigit: Bool { isASCII && isNumber }
}
