internal import CLibXML
import Quantities

/// Reads hand-edited XML with libxml2's HTML parser, which keeps a bare `&` or `<`.
/// The result is a flat list, because unclosed tags would make any tree wrong.
public enum LenientXML {
    /// An opening tag.
    public struct Tag: Sendable {
        /// Lower case, as are the attributes' names.
        public let name: String
        public let attributes: [String: String]
        /// Where the tag ends, counting from 1.
        public let line: Int
        /// The tag as written. After a lost quote or bracket it runs on into the next one.
        public let source: String
    }

    /// One piece of a document. Comments are left out.
    public enum Token: Sendable {
        case start(Tag)
        case text(String, line: Int)
        /// The parser also ends elements by itself, for one when the file is cut off.
        case end(name: String, isWritten: Bool)
    }

    /// What cannot be understood is passed over. It fails only where the text is not in the encoding that it states.
    public static func tokens(in document: [UInt8]) throws(Problem) -> [Token] {
        LibXML.initialiseOnce()
        let utf8 = try Transcoder(forDocumentOpeningWith: document)?.utf8(of: document)
        let bytes = CDATA.replaced(in: utf8 ?? document)
        guard let size = Int32(exactly: bytes.count), let context = htmlNewParserCtxt() else { return [] }
        defer { htmlFreeParserCtxt(context) }

        let collector = TokenCollector(attachingTo: context)
        bytes.withUnsafeBytes { buffer in
            let start = buffer.bindMemory(to: CChar.self).baseAddress
            let document = htmlCtxtReadMemory(context, start, size, nil, "UTF-8", parserOptions)
            xmlFreeDoc(document)
        }
        return collector.tokens
    }

    private static var parserOptions: Int32 {
        let options = [
            HTML_PARSE_RECOVER,
            HTML_PARSE_NONET,
            HTML_PARSE_NOIMPLIED,
            HTML_PARSE_IGNORE_ENC,
            HTML_PARSE_NOERROR,
            HTML_PARSE_NOWARNING,
        ]
        return options.reduce(0) { $0 | Int32($1.rawValue) }
    }
}
