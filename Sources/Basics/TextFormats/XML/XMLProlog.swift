import Foundation

/// What comes before a document's root element.
enum XMLProlog {
    /// Leaves out all before the root but the declaration: Apple Health's DTD is malformed, and so is a leading space.
    /// Line feeds stay, so that lines keep their numbers. Nil where no root is found, as in UTF-16.
    static func removed(from head: [UInt8]) -> [UInt8]? {
        var declaration: ArraySlice<UInt8> = []
        var index = 0
        while let open = head[index...].firstIndex(of: ASCII.lessThan), open + 1 < head.count {
            let rest = head[open...]
            if Character(Unicode.Scalar(head[open + 1])).isLetter {
                let lineFeeds = head[..<open].filter { $0 == ASCII.lineFeed }
                return Array(declaration) + lineFeeds + rest
            }
            if rest.starts(with: "<!--".utf8) {
                index = end(of: "-->", in: rest)
            } else if rest.starts(with: "<?xml ".utf8) {
                index = end(of: "?>", in: rest)
                declaration = head[open..<index]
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
