extension String {
    /// One line with no control characters, so that a name from a file or a device cannot steer a terminal.
    public var singleLine: String {
        unicodeScalars.split {
            $0.properties.generalCategory == .control || $0.properties.isWhitespace || $0.properties.isBidiControl
        }
        .map { String(Substring($0)) }.joined(separator: " ")
    }

    /// The same in every run and on every computer, as `hashValue` is not (FNV-1a). It is no defence against forgery.
    public init(stableHashOf bytes: some Sequence<UInt8>) {
        self.init(bytes.reduce(0xCBF2_9CE4_8422_2325 as UInt64) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }, radix: 36)
    }

    /// What two spellings of one name have in common, whatever their case, spacing and punctuation.
    public var essence: String { lowercased().filter { $0.isLetter || $0.isNumber } }

    /// ASCII letters, digits and hyphens: safe in a file name, a header and a URL.
    public var slug: String {
        lowercased().filter { $0 != "'" }.split { !($0.isASCII && ($0.isLetter || $0.isNumber)) }.joined(separator: "-")
    }
}
