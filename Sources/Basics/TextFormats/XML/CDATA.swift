import Foundation

/// HTML has no CDATA sections. Most versions of libxml2's HTML parser drop one, with all the text in it.
enum CDATA {
    private static let opening = Array("<![CDATA[".utf8)
    private static let closing = Array("]]>".utf8)

    /// Writes each section as ordinary, escaped text.
    static func replaced(in document: [UInt8]) -> [UInt8] {
        var result: [UInt8] = []
        var rest = document[...]
        while let start = rest.firstRange(of: opening), let end = rest[start.upperBound...].firstRange(of: closing) {
            result += rest[..<start.lowerBound]
            result += rest[start.upperBound..<end.lowerBound].flatMap(escaped)
            rest = rest[end.upperBound...]
        }
        return result + rest
    }

    private static func escaped(_ byte: UInt8) -> [UInt8] {
        switch byte {
        case ASCII.ampersand: Array("&amp;".utf8)
        case ASCII.lessThan: Array("&lt;".utf8)
        default: [byte]
        }
    }
}
