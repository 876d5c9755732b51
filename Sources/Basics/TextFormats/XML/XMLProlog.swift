import Foundation

/// What comes before a document's root element.
enum XMLProlog {
    /// Leaves out all before the root: Apple Health's DTD is malformed, and so is a space before the declaration.
    /// Line feeds stay, so that lines keep their numbers. `head` is in UTF-8. Nil where no root is found.
    static func removed(from head: [UInt8]) -> [UInt8]? {
        var index = 0
        while let open = head[index...].firstIndex(of: ASCII.lessThan), open + 1 < head.count {
            let rest = head[open...]
            if Character(Unicode.Scalar(head[open + 1])).isLetter {
                let lineFeeds = head[..<open].filter { $0 == ASCII.lineFeed }
                return lineFeeds + rest
            }
            if rest.starts(with: "<!--".utf8) {
                index = end(of: "-->", in: rest)
            } else {
                index = open + 1
            }
        }
        return nil
    }

    private static func end(of mark: String, in bytes: ArraySlice<UInt8>) -> Int {
        bytes.firstRange(of: mark.utf8)?.upperBound ?? bytes.endIndex
    }
}
