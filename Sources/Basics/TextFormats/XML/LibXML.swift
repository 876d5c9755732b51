internal import CLibXML

enum LibXML {
    private static let initialisation: Void = xmlInitParser()

    /// libxml2 must be set up once, before two threads use it.
    static func initialiseOnce() {
        _ = initialisation
    }

    /// Gives a push parser the next piece of its document.
    static func parse(_ piece: [UInt8], with context: xmlParserCtxtPtr?) {
        piece.withUnsafeBytes { buffer in
            let start = buffer.bindMemory(to: CChar.self).baseAddress
            _ = xmlParseChunk(context, start, Int32(clamping: buffer.count), 0)
        }
    }
}

/// How libxml2 hands over an element's attributes.
typealias XMLStringList = UnsafeMutablePointer<UnsafePointer<xmlChar>?>
