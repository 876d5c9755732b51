internal import CLibXML
import Foundation

public protocol XMLVisitor: AnyObject {
    /// `path` holds the local names from the root to this element.
    func start(_ path: [String], attributes: XMLStream.Attributes)
    /// `text` is trimmed, and empty for an element with children.
    func end(_ path: [String], text: String)
}

/// Streams machine-written XML through libxml2 in constant memory, with no network and no entities.
public final class XMLStream {
    /// Valid only during the call that it is passed to.
    public struct Attributes {
        fileprivate let list: UnsafeMutablePointer<UnsafePointer<xmlChar>?>?
        fileprivate let count: Int

        public subscript(name: StaticString) -> String? {
            guard let list, let index = (0..<count).first(where: { xmlStrEqual(list[$0 * 5], name.utf8Start) == 1 }),
                let start = list[index * 5 + 3], let end = list[index * 5 + 4]
            else { return nil }
            let value = UnsafeBufferPointer(start: start, count: end - start)
            let text = String(decoding: value, as: UTF8.self)
            return value.contains(UInt8(ascii: "&")) ? text.replacing("&#38;", with: "&") : text
        }
    }

    private static let (deepest, mostAttributes, longestText, longestTag) = (64, 200, 20_000, 400_000)

    /// The root element has ended.
    public private(set) var isWhole = false
    /// The line of the first fault that the parser had to step over.
    public private(set) var faultLine: Int?
    private let visitor: any XMLVisitor
    private var context: xmlParserCtxtPtr?
    private var opening: [UInt8]? = []
    private var isPlainBytes = false
    private var isStopped = false
    private var bytesSinceEvent = 0
    private var path: [String] = []
    private var text: [UInt8] = []

    public init(_ visitor: any XMLVisitor) {
        self.visitor = visitor
        _ = LenientXML.initialised
        var handler = Self.handler
        context = xmlCreatePushParserCtxt(&handler, Unmanaged.passUnretained(self).toOpaque(), nil, 0, nil)
        xmlCtxtUseOptions(context, Int32(XML_PARSE_RECOVER.rawValue | XML_PARSE_NONET.rawValue))
    }

    deinit {
        xmlFreeDoc(context?.pointee.myDoc)
        xmlFreeParserCtxt(context)
    }

    /// Reads all of a document that is in memory.
    public convenience init(_ visitor: any XMLVisitor, reading bytes: [UInt8]) {
        self.init(visitor)
        for start in stride(from: 0, to: bytes.count, by: 65_536) { feed(Array(bytes[start...].prefix(65_536))) }
        finish()
    }

    /// In pieces of up to 64 kB.
    public func feed(_ chunk: [UInt8]) {
        guard opening != nil else { return parse(chunk) }
        opening? += chunk
        if opening?.count ?? 0 >= 200_000 { begin() }
    }

    public func finish() {
        begin()
        if !isStopped { xmlParseChunk(context, nil, 0, 1) }
    }

    /// Leaves out all between the declaration and the root: Apple Health's DTD is malformed, and so is a leading space.
    private func begin() {
        guard let head = opening.take() else { return }
        var (index, declaration) = (0, ArraySlice<UInt8>())
        while let open = head[index...].firstIndex(of: UInt8(ascii: "<")), open + 1 < head.count {
            if Character(Unicode.Scalar(head[open + 1])).isLetter {
                isPlainBytes = true
                let lines = head[..<open].filter { $0 == 0x0A }
                return parse(declaration + lines + head[open...])
            }
            let closing =
                head[open...].starts(with: "<!--".utf8) ? "-->" : head[open...].starts(with: "<?xml ".utf8) ? "?>" : "<"
            index = head[open...].firstRange(of: closing.utf8)?.upperBound ?? head.count
            if closing == "?>" { declaration = head[open..<index] }
        }
        parse(head)
    }

    private func parse(_ chunk: [UInt8]) {
        guard !isStopped, !isWhole else { return }
        guard bytesSinceEvent < Self.longestTag else { return stop() }
        bytesSinceEvent += chunk.count
        // Health writes control characters into its text, which XML forbids.
        let clean = isPlainBytes ? chunk.map { $0 < 0x20 && $0 != 0x0A ? 0x20 : $0 } : chunk
        clean.withUnsafeBytes {
            _ = xmlParseChunk(context, $0.bindMemory(to: CChar.self).baseAddress, Int32(clamping: $0.count), 0)
        }
    }

    private func stop() {
        (isStopped, faultLine) = (true, faultLine ?? Int(context?.pointee.input?.pointee.line ?? 0))
        xmlStopParser(context)
    }

    private static func of(_ pointer: UnsafeMutableRawPointer?) -> XMLStream? {
        let stream = pointer.map { Unmanaged<XMLStream>.fromOpaque($0).takeUnretainedValue() }
        stream?.bytesSinceEvent = 0
        return stream
    }

    private static var handler: xmlSAXHandler {
        var handler = xmlSAXHandler()
        handler.initialized = XML_SAX2_MAGIC
        handler.startElementNs = { pointer, name, _, _, _, _, count, _, list in
            guard let stream = XMLStream.of(pointer), let name else { return }
            guard stream.path.count < XMLStream.deepest, count <= XMLStream.mostAttributes else { return stream.stop() }
            stream.path.append(String(cString: name))
            stream.text.removeAll(keepingCapacity: true)
            stream.visitor.start(stream.path, attributes: Attributes(list: list, count: Int(count)))
        }
        handler.endElementNs = { pointer, _, _, _ in
            guard let stream = XMLStream.of(pointer), !stream.path.isEmpty else { return }
            while stream.text.last ?? 0xFF <= 0x20 { stream.text.removeLast() }
            stream.visitor.end(stream.path, text: String(decoding: stream.text.drop { $0 <= 0x20 }, as: UTF8.self))
            stream.text.removeAll(keepingCapacity: true)
            stream.path.removeLast()
            stream.isWhole = stream.path.isEmpty
        }
        handler.characters = { pointer, start, count in
            guard let stream = XMLStream.of(pointer), stream.text.count < XMLStream.longestText else { return }
            stream.text += UnsafeBufferPointer(start: start, count: Int(count))
        }
        handler.cdataBlock = handler.characters
        handler.serror = { pointer, error in
            guard let stream = pointer.map({ Unmanaged<XMLStream>.fromOpaque($0).takeUnretainedValue() }),
                let error = error?.pointee,
                error.level == XML_ERR_FATAL, error.code != XML_ERR_ATTRIBUTE_REDEFINED.rawValue, !stream.isWhole
            else { return }
            stream.faultLine = stream.faultLine ?? Int(error.line)
        }
        return handler
    }
}
