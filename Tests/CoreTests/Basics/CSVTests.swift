import Quantities
import Testing
import TextFormats

struct CSVTests {
    private func rows(in text: String) -> [CSV.Row] {
        CSV.rows(in: text, separator: UInt8(ascii: ","))
    }

    private static let lines: [(String, [String])] = [
        ("a,,c", ["a", "", "c"]),
        (" a b , c ", ["a b", "c"]),
        (#"" a, b " ,c"#, [" a, b ", "c"]),
        (#""say ""hi""",c"#, [#"say "hi""#, "c"]),
        (#""a 24" box",c"#, [#"a 24" box"#, "c"]),
        (#"24" box,c"#, [#"24" box"#, "c"]),
        ("a;b", ["a;b"]),
    ]

    @Test(arguments: lines)
    func aLineIsSplitIntoCells(line: String, cells: [String]) {
        #expect(rows(in: line).map(\.cells) == [cells])
    }

    @Test(arguments: ["\n", "\r\n", "\r"])
    func aRowKnowsItsLineWhateverEndsIt(lineEnd: String) {
        let text = ["a", "", ",", "\"b", "c\"", "d"].joined(separator: lineEnd)
        #expect(rows(in: text).map(\.line) == [1, 4, 6])
    }

    @Test func aQuoteThatNeverClosesMarksItsRow() {
        #expect(rows(in: "a\nb,\"c\nd").map(\.isCutOff) == [false, true])
    }

    @Test func onlyCellsThatNeedItAreQuoted() {
        #expect(CSV.line(["a", "b c", "d,e", "5\""]) == "a,\"b c\",\"d,e\",\"5\"\"\"\r\n")
    }

    @Test func anyCellsComeBackFromTheirLine() {
        var random = SeededRandom(seed: 3)
        let pieces = ["a", "é", " ", "\"", ",", ";", "\n", "\r"]
        func cell() -> String {
            let count = Int.random(in: 0...4, using: &random)
            return (0..<count).compactMap { _ in pieces.randomElement(using: &random) }.joined()
        }
        for _ in 0..<500 {
            let cells = [cell(), "x", cell()]
            #expect(rows(in: CSV.line(cells)).map(\.cells) == [cells])
        }
    }

    @Test(arguments: [("=1+1", "'=1+1"), (" @a", "' @a"), ("'a", "''a"), ("a=1", "a=1"), ("", "")])
    func aFormulaIsGuardedAndComesBack(text: String, guarded: String) {
        #expect(CSV.guarded(text) == guarded)
        #expect(CSV.unguarded(guarded) == text)
    }

    @Test(arguments: ["\n", "\r\n", "\r"])
    func tooManyRowsAreRefused(lineEnd: String) throws {
        let mostRows = String(repeating: lineEnd, count: 700_000)
        try CSV.checkSize(of: mostRows)
        #expect(throws: Problem.self) { try CSV.checkSize(of: mostRows + "1") }
    }
}
