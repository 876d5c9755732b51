/// HTML or SVG, escaped by construction: only a literal in the source can hold a tag.
public struct Markup: ExpressibleByStringInterpolation, Sendable {
    public let text: String

    public init(stringLiteral literal: StaticString) { text = literal.description }

    public init(stringInterpolation parts: StringInterpolation) { text = parts.text }

    public struct StringInterpolation: StringInterpolationProtocol {
        fileprivate var text = ""

        public init(literalCapacity: Int, interpolationCount: Int) { text.reserveCapacity(literalCapacity) }

        public mutating func appendLiteral(_ literal: StaticString) { text += literal.description }

        public mutating func appendInterpolation(_ markup: Markup?) { text += markup?.text ?? "" }

        public mutating func appendInterpolation(_ list: [Markup]) { for markup in list { text += markup.text } }

        public mutating func appendInterpolation(_ number: Int) { text += String(number) }

        public mutating func appendInterpolation(_ plain: String) {
            guard plain.utf8.contains(where: Self.isSpecial) else { return text += plain }
            for scalar in plain.unicodeScalars {
                text += scalar.isASCII && Self.isSpecial(UInt8(scalar.value)) ? "&#\(scalar.value);" : String(scalar)
            }
        }

        /// `\(if: isOn, "checked")` writes the markup only when the condition holds.
        public mutating func appendInterpolation(if condition: Bool, _ markup: @autoclosure () -> Markup) {
            if condition { text += markup().text }
        }

        private static func isSpecial(_ byte: UInt8) -> Bool {
            switch Unicode.Scalar(byte) {
            case "&", "<", ">", "\"", "'": true
            default: false
            }
        }
    }
}
