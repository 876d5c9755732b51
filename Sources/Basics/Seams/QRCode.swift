/// A square of dark and light modules.
public struct QRCode: Sendable {
    /// Makes the code for a text, or nil if the text is too long for one.
    public typealias Encoder = @Sendable (String) -> QRCode?

    /// A reader needs light modules all round.
    private static let margin = 3

    private let width: Int
    private let modules: [Bool]

    /// `modules` runs row by row, and is true where dark.
    public init(width: Int, modules: [Bool]) {
        self.width = max(0, width)
        self.modules = modules
    }

    /// The rows, and likewise the columns, with the margin.
    public var span: Range<Int> { -Self.margin..<width + Self.margin }

    /// False outside the code, which gives it its light margin.
    public func isDark(x: Int, y: Int) -> Bool {
        let inside = 0..<width
        guard inside.contains(x), inside.contains(y) else { return false }
        let index = y * width + x
        return modules.indices.contains(index) && modules[index]
    }
}
