internal import CLibXML
import Foundation

/// Turns the calls of libxml2's HTML parser into tokens.
final class TokenCollector {
    /// Room for the brackets and spaces round the name in a closing tag.
    private static let closingTagSlack = 16

    private(set) var tokens: [LenientXML.Token] = []
    private let context: htmlParserCtxtPtr
    /// How many bytes of the source the tokens so far have covered.
    private var sourceTaken = 0

    /// The parser does not retain the collector.
    init(attachingTo context: htmlParserCtxtPtr) {
        self.context = context
        context.pointee._private = Unmanaged.passUnretained(self).toOpaque()
        context.pointee.sax.pointee = Self.handler
    }

    private static var handler: htmlSAXHandler {
        var handler = htmlSAXHandler()
        handler.startElement = { context, name, attributes in
            TokenCollector.attached(to: context)?.addStart(name, attributes: attributes)
        }
        handler.endElement = { context, name in
            TokenCollector.attached(to: context)?.addEnd(name)
        }
        handler.characters = { context, start, count in
            TokenCollector.attached(to: context)?.addText(start, count: count)
        }
        handler.ignorableWhitespace = handler.characters
        handler.comment = { context, _ in
            TokenCollector.attached(to: context)?.takeSource()
        }
        return handler
    }

    private static func attached(to context: UnsafeMutableRawPointer?) -> TokenCollector? {
        let parser = context?.assumingMemoryBound(to: htmlParserCtxt.self)
        guard let pointer = parser?.pointee._private else { return nil }
        return Unmanaged<TokenCollector>.fromOpaque(pointer).takeUnretainedValue()
    }

    /// `list` holds names and values by turns, and ends with a null name.
    private func addStart(_ name: UnsafePointer<xmlChar>?, attributes list: XMLStringList?) {
        guard let name else { return }
        var attributes: [String: String] = [:]
        var pair = list
        while let key = pair?[0] {
            let value = pair?[1].map { String(cString: $0) } ?? ""
            attributes[String(cString: key)] = Self.mendingWindowsPunctuation(in: value)
            pair = pair?.advanced(by: 2)
        }
        let tag = LenientXML.Tag(name: String(cString: name), attributes: attributes, line: line, source: takeSource())
        tokens.append(.start(tag))
    }

    private func addEnd(_ name: UnsafePointer<xmlChar>?) {
        guard let name = name.map(String.init(cString:)) else { return }
        let source = recentSource(count: name.utf8.count + Self.closingTagSlack)
        let unspaced = source.lowercased().filter { !$0.isWhitespace }
        tokens.append(.end(name: name, isWritten: unspaced.hasSuffix("</\(name)>")))
        takeSource()
    }

    private func addText(_ start: UnsafePointer<xmlChar>?, count: Int32) {
        let text = String(decoding: UnsafeBufferPointer(start: start, count: Int(count)), as: UTF8.self)
        tokens.append(.text(Self.mendingWindowsPunctuation(in: text), line: line))
        takeSource()
    }

    private var input: xmlParserInput? {
        context.pointee.input?.pointee
    }

    private var line: Int {
        Int(input?.line ?? 0)
    }

    /// What the parser has read since the last call.
    @discardableResult
    private func takeSource() -> String {
        guard let input, let base = input.base, let cursor = input.cur else { return "" }
        let position = Int(input.consumed) + (cursor - base)
        let source = recentSource(count: position - sourceTaken)
        sourceTaken = position
        return source
    }

    /// The last `count` bytes that were read, or as many as the parser still holds.
    private func recentSource(count: Int) -> String {
        guard let input, let base = input.base, let cursor = input.cur else { return "" }
        let held = max(0, min(count, cursor - base))
        return String(decoding: UnsafeBufferPointer(start: cursor - held, count: held), as: UTF8.self)
    }

    /// libxml2 gives Windows' curly quotes and dashes as the control characters with the same numbers.
    private static func mendingWindowsPunctuation(in text: String) -> String {
        let controlCodes: ClosedRange<UInt32> = 0x80...0x9F
        var mended = ""
        for scalar in text.unicodeScalars {
            if controlCodes.contains(scalar.value) {
                mended += character(ofWindowsCode: UInt8(scalar.value))
            } else {
                mended.unicodeScalars.append(scalar)
            }
        }
        return mended
    }

    /// Empty for an unused code. On Linux with Swift 6.0, only `NSString` knows this encoding.
    private static func character(ofWindowsCode code: UInt8) -> String {
        let decoded = NSString(data: Data([code]), encoding: String.Encoding.windowsCP1252.rawValue)
        return decoded?.description ?? ""
    }
}
