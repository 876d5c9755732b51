import Testing
import TextFormats

struct TextOutputTests {
    @Test func markupEscapesWhatIsInterpolated() {
        let name = "<é & \"b\" 'c'>"
        let markup: Markup = "<p>\(name)</p>"
        #expect(markup.text == "<p>&#60;é &#38; &#34;b&#34; &#39;c&#39;&#62;</p>")
    }

    @Test func aQuoteIsEscapedUnderACombiningMark() {
        let markup: Markup = "\("\"\u{301}")"
        #expect(Array(markup.text.utf8) == Array("&#34;\u{301}".utf8))
    }

    @Test func markupInsideMarkupIsNotEscapedAgain() {
        let item: Markup = "<li>\("&")</li>"
        let nothing: Markup? = nil
        let list: Markup = "<ul>\([item, item])\(nothing)</ul>"
        #expect(list.text == "<ul><li>&#38;</li><li>&#38;</li></ul>")
    }

    @Test func jsonKeepsItsKeysInOrder() {
        let first: JSON = ["z": 1, "a": [true, false]]
        let second: JSON = ["m": Int?.none]
        #expect(first.merging(second).text == #"{"z":1,"a":[true,false],"m":null}"#)
    }

    private static let numbers: [(Double, String)] = [(2, "2"), (-0.25, "-0.25"), (.nan, "null"), (.infinity, "null")]

    @Test(arguments: numbers)
    func aJSONNumberIsShortOrNull(number: Double, text: String) {
        #expect(number.json.text == text)
    }

    @Test func jsonEscapesQuotesAndEveryControlCharacter() {
        #expect("é\"\\\n\u{1B}\u{7F}\u{9B}".json.text == #""é\"\\\u000a\u001b\u007f\u009b""#)
    }

    @Test func aSingleLineHasNothingThatSteersATerminal() {
        #expect(" a\u{1B}[2J\r\n\tb\u{202E}c ".singleLine == "a [2J b c")
    }

    @Test func aSlugIsPlainASCII() {
        #expect("Rider's Café / 2×20!".slug == "riders-caf-2-20")
    }

    @Test func spellingsOfOneNameShareAnEssence() {
        #expect("Pull-Up (2)".essence == "pullup2")
    }

    @Test func theStableHashIsFNV1a() {
        #expect(UInt64(String(stableHashOf: "a".utf8), radix: 36) == 0xAF63_DC4C_8601_EC8C)
    }
}
