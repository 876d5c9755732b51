internal import CLibXML
import Quantities

/// Turns a document into UTF-8 with libxml2's converters, a piece at a time.
final class Transcoder {
    /// A piece may end inside a character, whose bytes then wait for the next.
    private static let mostWaitingBytes = 3

    private let encodingName: String
    private let converter: xmlCharEncodingHandlerPtr
    private let input: xmlBufferPtr?
    private let output: xmlBufferPtr?

    /// Nil for a document that is in UTF-8 already.
    init?(forDocumentOpeningWith opening: [UInt8]) {
        guard let name = StatedEncoding.name(in: opening) else { return nil }
        guard let converter = xmlFindCharEncodingHandler(name) else { return nil }
        encodingName = name
        self.converter = converter
        // Only now, because `deinit` does not run for an object that was never whole.
        input = xmlBufferCreate()
        output = xmlBufferCreate()
    }

    deinit {
        xmlCharEncCloseFunc(converter)
        xmlBufferFree(input)
        xmlBufferFree(output)
    }

    func utf8(of piece: [UInt8]) throws(Problem) -> [UInt8] {
        xmlBufferAdd(input, piece, Int32(clamping: piece.count))
        // One call converts only as much as it has made room for.
        var waitingBefore: Int32
        repeat {
            waitingBefore = xmlBufferLength(input)
            xmlCharEncInFunc(converter, output, input)
        } while xmlBufferLength(input) < waitingBefore

        guard xmlBufferLength(input) <= Self.mostWaitingBytes else {
            throw Problem("Its text is not in \(encodingName), the encoding that it states. Export or save it again.")
        }
        defer { xmlBufferEmpty(output) }
        return Array(UnsafeBufferPointer(start: xmlBufferContent(output), count: Int(xmlBufferLength(output))))
    }
}
