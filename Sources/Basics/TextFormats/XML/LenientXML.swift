internal import CLibXML
import Foundation

/// Reads hand-edited XML with libxml2's HTML parser, which keeps a bare `&` or `<` and copes with the encodings
/// that editors save. The result is a flat list, because unclosed tags would make any tree wrong.
public enum LenientXML {
    public struct Tag: Sendable {
        /// Lower case, as are the attributes' names.
        public let name: String
        public let attributes: [String: String]
        public let line: Int
        /// The tag as written. After a lost quote or bracket it runs on into the next one.
        public let source: String
    }

    public enum Token: Sendable {
        case start(Tag)
        case text(String, line: Int)
        /// The parser also ends elements by itself, for one when the file is cut off.
        case end(name: String, isWritten: Bool)
    }

    public static func tokens(in bytes: [UInt8]) -> [Token] {
        _ = initialised
        guard let size = Int32(exactly: bytes.count), let context = htmlNewParserCtxt() else { return [] }
        defer { htmlFreeParserCtxt(context) }
        let collector = Collector(context)
        context.pointee._private = Unmanaged.passUnretained(collector).toOpaque()
        context.pointee.sax.pointee = handler
        let options = [HTML_PARSE_RECOVER, HTML_PARSE_NONET, HTML_PARSE_NOIMPLIED, HTML_PARSE_IGNORE_ENC]
            .reduce(HTML_PARSE_NOERROR.rawValue | HTML_PARSE_NOWARNING.rawValue) { $0 | $1.rawValue }
        bytes.withUnsafeBytes { buffer in
            let start = buffer.bindMemory(to: CChar.self).baseAddress
            xmlFreeDoc(htmlCtxtReadMemory(context, start, size, nil, "UTF-8", Int32(options)))
        }
        return collector.tokens
    }

    static let initialised: Void = xmlInitParser()

    private static var handler: htmlSAXHandler {
        var handler = htmlSAXHandler()
        handler.startElement = { Collector.of($0)?.start($1, attributes: $2) }
        handler.endElement = { Collector.of($0)?.end($1) }
        handler.characters = { Collector.of($0)?.text($1, count: $2) }
        handler.ignorableWhitespace = handler.characters
        handler.comment = { context, _ in _ = Collector.of(context)?.takeSource() }
        return handler
    }
}

private final class Collector {
    private(set) var tokens: [LenientXML.Token] = []
    private let context: htmlParserCtxtPtr
    private var sourceTaken = 0

    init(_ context: htmlParserCtxtPtr) { self.context = context }

    static func of(_ context: UnsafeMutableRawPointer?) -> Collector? {
        context?.assumingMemoryBound(to: htmlParserCtxt.self).pointee._private
            .map { Unmanaged<Collector>.fromOpaque($0).takeUnretainedValue() }
    }

    func start(_ name: UnsafePointer<xmlChar>?, attributes list: UnsafeMutablePointer<UnsafePointer<xmlChar>?>?) {
        guard let name else { return }
        var attributes: [String: String] = [:]
        var pair = list
        while let key = pair?[0] {
            attributes[String(cString: key)] = pair?[1].map { Self.readable(String(cString: $0)) } ?? ""
            pair = pair?.advanced(by: 2)
        }
        tokens.append(
            .start(.init(name: String(cString: name), attributes: attributes, line: line, source: takeSource())))
    }

    func end(_ name: UnsafePointer<xmlChar>?) {
        guard let name = name.map(String.init(cString:)) else { return }
        let written = recentSource(count: name.utf8.count + 16).lowercased().filter { !$0.isWhitespace }
        tokens.append(.end(name: name, isWritten: written.hasSuffix("</\(name)>")))
        _ = takeSource()
    }

    func text(_ start: UnsafePointer<xmlChar>?, count: Int32) {
        let text = String(decoding: UnsafeBufferPointer(start: start, count: Int(count)), as: UTF8.self)
        tokens.append(.text(Self.readable(text), line: line))
        _ = takeSource()
    }

    /// What the parser has read since the last call.
    func takeSource() -> String {
        guard let input = context.pointee.input?.pointee, let base = input.base, let cursor = input.cur else {
            return ""
        }
        let position = Int(input.consumed) + (cursor - base)
        defer { sourceTaken = position }
        return recentSource(count: position - sourceTaken)
    }

    private var line: Int { Int(context.pointee.input?.pointee.line ?? 0) }

    private func recentSource(count: Int) -> String {
        guard let input = context.pointee.input?.pointee, let base = input.base, let cursor = input.cur else {
            return ""
        }
        let count = max(0, min(count, cursor - base))
        return String(decoding: UnsafeBufferPointer(start: cursor - count, count: count), as: UTF8.self)
    }

    /// libxml2 gives Windows' curly quotes and dashes as the control characters with the same numbers.
    private static func readable(_ text: String) -> String {
        text.unicodeScalars.map { scalar in
            (0x80...0x9F).contains(scalar.value)
                ? String(bytes: [UInt8(scalar.value)], encoding: .windowsCP1252) ?? "" : String(scalar)
        }.joined()
    }
}
