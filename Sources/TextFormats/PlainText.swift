extension String {
    /// One line with no control characters, so that a name from a file or a device cannot steer a terminal.
    public var singleLine: String {
        unicodeScalars.split { $0.properties.generalCategory == .control || $0.properties.isWhitespace }
            .map { String(Substring($0)) }.joined(separator: " ")
    }

    /// ASCII letters, digits and hyphens: safe in a file name, a header and a URL.
    public var slug: String {
        lowercased().filter { $0 != "'" }.split { !($0.isASCII && ($0.isLetter || $0.isNumber)) }.joined(separator: "-")
    }
}
