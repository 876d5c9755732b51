import Foundation
import TestSupport
import Testing
import TextFormats

struct XMLStreamTests {
    /// Notes each start as "path id", and each end that has text as "path: text".
    private final class Notes: XMLVisitor {
        var lines: [String] = []

        func start(_ path: [String], attributes: XMLStream.Attributes) {
            lines.append("\(path.joined(separator: "/")) \(attributes["id"] ?? "-")")
        }

        func end(_ path: [String], text: String) {
            guard !text.isEmpty else { return }
            lines.append("\(path.joined(separator: "/")): \(text)")
        }
    }

    private let notes = Notes()

    private func read(_ text: String) -> XMLStream {
        XMLStream(notes, reading: Array(text.utf8))
    }

    @Test func elementsComeWithLocalNamesAndTrimmedText() {
        let stream = read("<a xmlns:n='urn:n'><n:b x='1' id='R&amp;D'> 1 &lt; 2 </n:b><c><![CDATA[<3]]></c></a>")
        #expect(notes.lines == ["a -", "a/b R&D", "a/b: 1 < 2", "a/c -", "a/c: <3"])
        #expect(stream.isWhole)
        #expect(stream.faultLine == nil)
    }

    @Test(arguments: [
        " \n<?xml version=\"1.0\"?><a>x y</a>",
        "<!-- <b> --><a>x y</a>",
        "<!DOCTYPE a [<!ATTLIST a broken <!ELEMENT a>]><a>x y</a>",
        "<a>x\u{0B}y</a>",
        "<a>x y</a> and more",
    ])
    func whatRealExportsGetWrongIsNoFault(text: String) {
        let stream = read(text)
        #expect(notes.lines == ["a -", "a: x y"])
        #expect(stream.faultLine == nil)
    }

    @Test func theDeclaredEncodingIsUsed() throws {
        let data = try #require("<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?><a>é</a>".data(using: .isoLatin1))
        _ = XMLStream(notes, reading: Array(data))
        #expect(notes.lines == ["a -", "a: é"])
    }

    @Test func aDocumentThatIsCutOffIsNotWhole() {
        #expect(!read("<a><b>1</b><b>2").isWhole)
    }

    @Test func aFaultKeepsItsLineAfterAProlog() {
        #expect(read("<!--\n-->\n<a>\n<b></c></a>").faultLine == 4)
    }

    @Test func anEntityIsNeverExpanded() {
        _ = read("<!DOCTYPE a [<!ENTITY e 'expanded'>]><a>&e;</a>")
        #expect(notes.lines == ["a -"])
    }

    @Test func readingStopsAt64ElementsDeep() {
        let stream = read(String(repeating: "<a>", count: 100))
        #expect(notes.lines.count == 64)
        #expect(refusal(of: stream.check)?.contains("over 64 elements deep") == true)
    }

    @Test func aDocumentOf64ElementsDeepIsRead() {
        let stream = read(String(repeating: "<a>", count: 64) + String(repeating: "</a>", count: 64))
        #expect(refusal(of: stream.check) == nil)
        #expect(stream.isWhole)
    }

    @Test(arguments: [(399_000, false), (401_000, true), (900_000, true)])
    func aTagOver400kBIsRefused(bytes: Int, isRefused: Bool) {
        let stream = read("<a><b id='\(String(repeating: "x", count: bytes))'/></a>")
        #expect((refusal(of: stream.check) != nil) == isRefused)
    }

    @Test func aLongDocumentIsReadAcrossItsChunks() {
        let stream = read("<a>" + String(repeating: "<b id='0123456789'/>", count: 15_000) + "</a>")
        #expect(notes.lines.count { $0 == "a/b 0123456789" } == 15_000)
        #expect(stream.isWhole)
    }
}
