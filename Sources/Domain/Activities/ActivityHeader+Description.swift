import TextFormats

extension ActivityHeader {
    /// How hard it felt.
    public static let effortRange = 1...10

    private static let longestTitle = 200

    /// A title as it is kept: one line, of fair length.
    public static func title(typed text: String) -> String {
        String(text.singleLine.prefix(longestTitle))
    }
}
