import Testing
import TextFormats

struct LenientXMLTests {
    private func tags(in text: String) throws -> [LenientXML.Tag] {
        try LenientXML.tokens(in: Array(text.utf8)).compactMap { token in
            guard case .start(let tag) = token else { return nil }
            return tag
        }
    }

    @Test func aTagHasLowerCaseNamesItsLineAndItsSource() throws {
        let tag = try #require(try tags(in: "<File>\n<Step Power=1 Note='Up & go'/></File>").last)
        #expect(tag.name == "step")
        #expect(tag.attributes == ["power": "1", "note": "Up & go"])
        #expect(tag.line == 2)
        #expect(tag.source.hasPrefix("<Step Power=1"))
    }

    @Test func windowsPunctuationIsMended() throws {
        #expect(try tags(in: "<step note='it\u{92}s'/>").first?.attributes["note"] == "it’s")
    }

    @Test(arguments: [("<file><step>a</step></file >", ["step", "file"]), ("<file><step>a</step></fi", ["step"])])
    func onlyAnEndThatIsInTheFileCountsAsWritten(text: String, names: [String]) throws {
        let written = try LenientXML.tokens(in: Array(text.utf8)).compactMap { token -> String? in
            guard case .end(let name, isWritten: true) = token else { return nil }
            return name
        }
        #expect(written == names)
    }
}
