extension [UInt8] {
    /// Reads pairs of hexadecimal digits in either case, ignoring white space. Nil if there is anything else.
    public init?(hex: String) {
        self.init()
        var highDigit: Int?
        for character in hex where !character.isWhitespace {
            guard character.isASCII, let digit = character.hexDigitValue else { return nil }
            if let high = highDigit {
                append(UInt8(high << 4 | digit))
                highDigit = nil
            } else {
                highDigit = digit
            }
        }
        guard highDigit == nil else { return nil }
    }

    /// Two lower-case digits for each byte, with nothing between them.
    public var hex: String {
        var text = ""
        for byte in self {
            if byte < 0x10 {
                text += "0"
            }
            text += String(byte, radix: 16)
        }
        return text
    }
}
