internal import CQREncode
import TextFormats

struct QRCode {
    private static let margin = 3

    private let width: Int
    private let modules: [Bool]

    init(_ text: String) {
        let code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M)
        defer { QRcode_free(code) }
        width = Int(code?.pointee.width ?? 0)
        modules = UnsafeBufferPointer(start: code?.pointee.data, count: width * width).map { $0 & 1 == 1 }
    }

    var markup: Markup {
        let squares = span.flatMap { y in span.filter { isDark($0, y) }.map { "M\($0) \(y)h1v1h-1z" } }
        return """
            <svg class="qr" role="img" aria-label="QR code that pairs a screen"
            viewBox="\(span.lowerBound) \(span.lowerBound) \(span.count) \(span.count)"><path d="\(squares.joined())"/></svg>
            """
    }

    /// Black on white whatever the terminal's colours, two rows to a line.
    var terminalText: String {
        stride(from: span.lowerBound, to: span.upperBound, by: 2).map { y in
            let cells = span.map { x in isDark(x, y) ? (isDark(x, y + 1) ? "█" : "▀") : (isDark(x, y + 1) ? "▄" : " ") }
            return "\u{1B}[30;107m\(cells.joined())\u{1B}[0m"
        }.joined(separator: "\n")
    }

    private var span: Range<Int> { -Self.margin..<width + Self.margin }

    private func isDark(_ x: Int, _ y: Int) -> Bool { 0..<width ~= x && 0..<width ~= y && modules[y * width + x] }
}
