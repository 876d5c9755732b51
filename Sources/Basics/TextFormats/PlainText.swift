extension String {
    /// One line with no control characters, so that a name from a file or a device cannot steer a terminal.
    public var singleLine: String {
        let words = unicodeScalars.split(whereSeparator: \.isSpaceOrControl)
        return words.map { String(Substring($0)) }.joined(separator: " ")
    }

    /// The same in every run and on every computer, as `hashValue` is not (FNV-1a). It is no defence against forgery.
    @inlinable
    public init(stableHashOf bytes: some Sequence<UInt8>) {
        let offsetBasis: UInt64 = 0xCBF2_9CE4_8422_2325
        let prime: UInt64 = 0x100_0000_01B3
        var hash = offsetBasis
        for byte in bytes {
            hash = (hash ^ UInt64(byte)) &* prime
        }
        self.init(hash, radix: 36)
    }

    /// What two spellings of one name have in common, whatever their case, spacing and punctuation.
    public var essence: String {
        lowercased().filter(\.isLetterOrNumber)
    }

    /// ASCII letters, digits and hyphens: safe in a file name, a header and a URL.
    public var slug: String {
        let withoutApostrophes = lowercased().filter { $0 != "'" }
        let words = withoutApostrophes.split { !$0.isASCII || !$0.isLetterOrNumber }
        return words.joined(separator: "-")
    }
}

extension Unicode.Scalar {
    fileprivate var isSpaceOrControl: Bool {
        properties.generalCategory == .control || properties.isWhitespace || properties.isBidiControl
    }
}

extension Character {
    fileprivate var isLetterOrNumber: Bool {
        isLetter || isNumber
    }
}
