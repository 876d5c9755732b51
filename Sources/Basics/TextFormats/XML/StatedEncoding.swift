internal import CLibXML

/// Has libxml2 find the encoding that a document states, by its byte-order mark or its declaration.
enum StatedEncoding {
    /// A declaration comes first, and is short.
    private static let openingBytes = 1024

    /// By libxml2's name for it. Nil for UTF-8, which is also the encoding of a document that states none.
    static func name(in document: [UInt8]) -> String? {
        LibXML.initialiseOnce()
        let opening = Array(document.prefix(openingBytes))
        switch xmlDetectCharEncoding(opening, Int32(opening.count)) {
        case XML_CHAR_ENCODING_UTF16LE: return "UTF-16LE"
        case XML_CHAR_ENCODING_UTF16BE: return "UTF-16BE"
        default: break
        }
        // An editor that saves a file again adds its mark, and leaves the old declaration.
        guard !opening.starts(with: ASCII.byteOrderMark) else { return nil }
        let name = declaredName(in: Array(opening.drop { $0 <= ASCII.space }))
        // .NET declares UTF-16 and writes UTF-8. Only some versions of libxml2 pass over that.
        return name?.uppercased().hasPrefix("UTF-16") == true ? nil : name
    }

    private static func declaredName(in opening: [UInt8]) -> String? {
        guard let end = opening.firstRange(of: "?>".utf8)?.upperBound else { return nil }
        var silent = xmlSAXHandler()
        silent.initialized = XML_SAX2_MAGIC
        silent.serror = { _, _ in }
        guard let context = xmlCreatePushParserCtxt(&silent, nil, nil, 0, nil) else { return nil }
        defer { xmlFreeParserCtxt(context) }

        LibXML.parse(Array(opening[..<end]), with: context)
        let encoder = context.pointee.input?.pointee.buf?.pointee.encoder
        guard let name = encoder?.pointee.name else { return nil }
        return String(cString: name)
    }
}
