/// HTML or SVG, escaped by construction: only a literal in the source can hold a tag.
///
/// An interpolated string is safe as text and inside a quoted attribute, but not as a URL or in a script.
public struct Markup: ExpressibleByStringInterpolation, Sendable {
    /// Ready to send.
    public let text: String

    public init(stringLiteral literal: StaticString) {
        text = literal.description
    }

    public init(stringInterpolation parts: StringInterpolation) {
        text = parts.text
    }

    /// For a file that is built into the program, which is as much our own as a literal is.
    package init(ownAsset text: String) {
        self.text = text
    }

    /// Decides what may be interpolated, and how each is written.
    public struct StringInterpolation: StringInterpolationProtocol {
        fileprivate var text = ""

        public init(literalCapacity: Int, interpolationCount: Int) {
            text.reserveCapacity(literalCapacity)
        }

        public mutating func appendLiteral(_ literal: StaticString) {
            text += literal.description
        }

        /// Nil writes nothing.
        public mutating func appendInterpolation(_ markup: Markup?) {
            guard let markup else { return }
            text += markup.text
        }

        public mutating func appendInterpolation(_ list: [Markup]) {
            for markup in list {
                text += markup.text
            }
        }

        public mutating func appendInterpolation(_ number: Int) {
            text += String(number)
        }

        /// Escapes the string.
        public mutating func appendInterpolation(_ plain: String) {
            // Most strings need no escape, and are copied whole.
            guard plain.utf8.contains(where: Self.isSpecial) else {
                text += plain
                return
            }
            var escaped: [UInt8] = []
            escaped.reserveCapacity(plain.utf8.count)
            for byte in plain.utf8 {
                if Self.isSpecial(byte) {
                    escaped += "&#\(byte);".utf8
                } else {
                    escaped.append(byte)
                }
            }
            text += String(decoding: escaped, as: UTF8.self)
        }

        private static func isSpecial(_ byte: UInt8) -> Bool {
            switch Unicode.Scalar(byte) {
            case "&", "<", ">", "\"", "'": true
            default: false
            }
        }
    }
}
