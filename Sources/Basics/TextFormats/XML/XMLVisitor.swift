internal import CLibXML
import Foundation

/// Is told of each element that an ``XMLStream`` reads.
public protocol XMLVisitor: AnyObject {
    /// `path` holds the local names from the root to this element.
    func start(_ path: [String], attributes: XMLStream.Attributes)
    /// `text` is trimmed, and empty for an element with children.
    func end(_ path: [String], text: String)
}

extension XMLStream {
    /// An element's attributes. Valid only during the call that it is passed to.
    public struct Attributes {
        /// libxml2 gives five pointers for each attribute.
        private enum Field {
            static let localName = 0
            static let valueStart = 3
            static let valueEnd = 4
            static let count = 5
        }

        let list: XMLStringList?
        let count: Int

        /// The value of the attribute with this local name.
        public subscript(name: StaticString) -> String? {
            guard let list else { return nil }
            for index in 0..<count {
                let fields = list + index * Field.count
                if xmlStrEqual(fields[Field.localName], name.utf8Start) == 1 {
                    return Self.value(in: fields)
                }
            }
            return nil
        }

        private static func value(in fields: XMLStringList) -> String? {
            guard let start = fields[Field.valueStart], let end = fields[Field.valueEnd] else { return nil }
            let bytes = UnsafeBufferPointer(start: start, count: end - start)
            let text = String(decoding: bytes, as: UTF8.self)
            // With entities turned off, libxml2 leaves this one escape in.
            guard bytes.contains(ASCII.ampersand) else { return text }
            return text.replacing("&#38;", with: "&")
        }
    }
}
