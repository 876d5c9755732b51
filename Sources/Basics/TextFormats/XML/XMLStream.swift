internal import CLibXML
import Quantities

/// Streams machine-written XML through libxml2 in constant memory, with no network and no entities.
///
/// Call ``feed(_:)`` with each piece and then ``finish()``. Then call ``check()``; ``isWhole`` and ``faultLine`` say
/// what it lets pass.
public final class XMLStream {
    private enum Limit {
        static let depth = 64
        static let attributes = 200
        static let textBytes = 20_000
        static let tagBytes = 400_000
        /// How much is held back to find the root element in.
        static let headBytes = 200_000
        static let chunkBytes = 65_536
        static let recordPieceBytes = 8192
    }

    private static let longTag = "a tag or a comment is over 400 kB long"

    /// The root element has ended.
    public private(set) var isWhole = false
    /// The line of the first fault that the parser had to step over.
    public private(set) var faultLine: Int?

    private let visitor: any XMLVisitor
    private var context: xmlParserCtxtPtr?
    /// The start of the document, until it has been parsed.
    private var head: [UInt8]? = []
    /// Nil for a document in UTF-8.
    private var transcoder: Transcoder?
    /// Why reading was given up.
    private var refusal: Problem?
    private var path: [String] = []
    private var text: [UInt8] = []
    /// Nil unless the document is a list of records.
    private var records: XMLRecords?
    /// The parser has met damage, and nothing more that it says is believed.
    private var isInDamagedRecord = false
    /// How many bytes of its input the parser has understood.
    private var understoodBytes = 0
    /// A new parser is given the root's tag again, of which the visitor has been told.
    private var isReopeningRoot = false

    /// Name the root's children in `records`, so that damage in one of them costs no other. A record may hold those
    /// that are named before it.
    public init(_ visitor: any XMLVisitor, records names: [String] = []) {
        self.visitor = visitor
        records = names.isEmpty ? nil : XMLRecords(named: names)
        LibXML.initialiseOnce()
        openParser()
    }

    /// Reads all of a document that is in memory.
    public convenience init(_ visitor: any XMLVisitor, reading bytes: [UInt8]) {
        self.init(visitor)
        for start in stride(from: 0, to: bytes.count, by: Limit.chunkBytes) {
            let chunk = bytes[start...].prefix(Limit.chunkBytes)
            feed(Array(chunk))
        }
        finish()
    }

    deinit {
        closeParser()
    }

    /// Takes the next piece of the document, of up to 64 kB.
    public func feed(_ chunk: [UInt8]) {
        guard let heldBytes = head?.count else {
            parse(utf8(of: chunk))
            return
        }
        head?.append(contentsOf: chunk)
        if heldBytes + chunk.count >= Limit.headBytes {
            parseHead()
        }
    }

    /// Reads what was held back, and ends the document.
    public func finish() {
        parseHead()
        let isLastChunk: Int32 = 1
        let faultBefore = faultLine
        while refusal == nil, !isInDamagedRecord {
            xmlParseChunk(context, nil, 0, isLastChunk)
            // After a lost quote the parser waits for the tag's end, and has held back every later record.
            guard isInDamagedRecord, let rest = restartAtNextRecord() else { break }
            parse(rest)
        }
        if records != nil, !isWhole {
            // The last record is not damaged, but cut off.
            faultLine = faultBefore
        }
    }

    /// Throws if reading was given up: the document is past a limit, or not in the encoding that it states.
    public func check() throws(Problem) {
        if let refusal {
            throw refusal
        }
    }

    private func openParser() {
        var handler = Self.handler
        context = xmlCreatePushParserCtxt(&handler, Unmanaged.passUnretained(self).toOpaque(), nil, 0, nil)
        xmlCtxtUseOptions(context, Int32(XML_PARSE_RECOVER.rawValue | XML_PARSE_NONET.rawValue))
    }

    private func closeParser() {
        xmlFreeDoc(context?.pointee.myDoc)
        xmlFreeParserCtxt(context)
    }

    private func parseHead() {
        guard let head = head.take() else { return }
        transcoder = Transcoder(forDocumentOpeningWith: head)
        let opening = utf8(of: head)
        parse(XMLProlog.removed(from: opening) ?? opening)
    }

    private func utf8(of chunk: [UInt8]) -> [UInt8] {
        guard let transcoder, refusal == nil else { return chunk }
        do {
            return try transcoder.utf8(of: chunk)
        } catch {
            refusal = error
            return []
        }
    }

    private func parse(_ chunk: [UInt8]) {
        // What a parser is given after a damaged record is parsed in vain, so it gets a little at a time.
        let pieceBytes = records == nil ? Limit.chunkBytes : Limit.recordPieceBytes
        for start in stride(from: 0, to: chunk.count, by: pieceBytes) {
            var piece: [UInt8]? = chunk[start...].prefix(pieceBytes).map(Self.blankingControl)
            while let next = piece, refusal == nil, !isWhole {
                parse(piece: next)
                piece = isInDamagedRecord ? restartAtNextRecord() : nil
            }
        }
    }

    private func parse(piece: [UInt8]) {
        records?.keep(piece)
        guard !isInDamagedRecord else { return }
        LibXML.parse(piece, with: context)
        records?.forget(before: understoodBytes)
        guard unparsedByteCount > Limit.tagBytes else { return }
        noteDamage(atLine: line)
        if !isInDamagedRecord {
            giveUp(because: Self.longTag)
        }
    }

    /// Returns the new parser's input. Nil until the next record has come.
    private func restartAtNextRecord() -> [UInt8]? {
        guard let root = path.first, let rest = records?.takeRest(root: root) else { return nil }
        while path.count > 1 {
            visitor.end(path, text: "")
            path.removeLast()
        }
        closeParser()
        openParser()
        isInDamagedRecord = false
        isReopeningRoot = true
        understoodBytes = 0
        return rest
    }

    private var parsedByteCount: Int {
        guard let input = context?.pointee.input?.pointee, let base = input.base, let cursor = input.cur else {
            return 0
        }
        return Int(input.consumed) + (cursor - base)
    }

    /// The parser holds back a tag until its end has come.
    private var unparsedByteCount: Int {
        guard let input = context?.pointee.input?.pointee, let cursor = input.cur, let end = input.end else { return 0 }
        return end - cursor
    }

    /// Apple Health writes control characters into its text, which XML forbids.
    private static func blankingControl(_ byte: UInt8) -> UInt8 {
        byte < ASCII.space && byte != ASCII.lineFeed ? ASCII.space : byte
    }

    private func giveUp(because reason: String) {
        guard refusal == nil, !isWhole else { return }
        refusal = Problem("At line \(line) \(reason). No real export is like that; make it again.")
        noteFault(atLine: line)
        xmlStopParser(context)
    }

    private var line: Int32 {
        context?.pointee.input?.pointee.line ?? 0
    }

    private func noteFault(atLine line: Int32) {
        guard faultLine == nil else { return }
        faultLine = Int(line)
    }
}

// MARK: - What libxml2 calls

extension XMLStream {
    private static var handler: xmlSAXHandler {
        var handler = xmlSAXHandler()
        handler.initialized = XML_SAX2_MAGIC
        handler.startElementNs = { pointer, name, _, _, _, _, count, _, list in
            XMLStream.at(pointer)?.startElement(name, attributes: Attributes(list: list, count: Int(count)))
        }
        handler.endElementNs = { pointer, _, _, _ in
            XMLStream.at(pointer)?.endElement()
        }
        handler.characters = { pointer, start, count in
            XMLStream.at(pointer)?.addText(UnsafeBufferPointer(start: start, count: Int(count)))
        }
        handler.cdataBlock = handler.characters
        handler.serror = { pointer, error in
            guard let error else { return }
            XMLStream.at(pointer)?.report(error.pointee)
        }
        return handler
    }

    private static func at(_ pointer: UnsafeMutableRawPointer?) -> XMLStream? {
        guard let pointer else { return nil }
        return Unmanaged<XMLStream>.fromOpaque(pointer).takeUnretainedValue()
    }

    private func startElement(_ name: UnsafePointer<xmlChar>?, attributes: Attributes) {
        guard let name = name.map(String.init(cString:)), !isInDamagedRecord else { return }
        if isReopeningRoot {
            isReopeningRoot = false
            return
        }
        if let record = path[safe: 1], records?.isMisplaced(name, inside: record) == true {
            noteDamage(atLine: line)
            return
        }
        guard path.count < Limit.depth else {
            giveUp(because: "its XML is over \(Limit.depth) elements deep")
            return
        }
        guard attributes.count <= Limit.attributes else {
            giveUp(because: "a tag has over \(Limit.attributes) attributes")
            return
        }
        guard parsedByteCount - understoodBytes <= Limit.tagBytes else {
            giveUp(because: Self.longTag)
            return
        }
        understoodBytes = parsedByteCount
        path.append(name)
        text.removeAll(keepingCapacity: true)
        visitor.start(path, attributes: attributes)
    }

    private func endElement() {
        guard !path.isEmpty, !isInDamagedRecord else { return }
        understoodBytes = parsedByteCount
        visitor.end(path, text: takeTrimmedText())
        path.removeLast()
        isWhole = path.isEmpty
    }

    private func addText(_ bytes: UnsafeBufferPointer<xmlChar>) {
        guard !isInDamagedRecord else { return }
        understoodBytes = parsedByteCount
        guard text.count < Limit.textBytes else { return }
        text += bytes
    }

    private func report(_ error: xmlError) {
        guard error.level == XML_ERR_FATAL, !isWhole else { return }
        // Nothing is lost where an attribute is given twice.
        guard error.code != XML_ERR_ATTRIBUTE_REDEFINED.rawValue else { return }
        noteDamage(atLine: error.line)
    }

    private func noteDamage(atLine line: Int32) {
        noteFault(atLine: line)
        isInDamagedRecord = records != nil && !path.isEmpty
    }

    private func takeTrimmedText() -> String {
        while let last = text.last, last <= ASCII.space {
            text.removeLast()
        }
        let trimmed = String(decoding: text.drop { $0 <= ASCII.space }, as: UTF8.self)
        text.removeAll(keepingCapacity: true)
        return trimmed
    }
}
