internal import CQREncode
import Seams

extension QRCode {
    /// By libqrencode.
    @Sendable public static func encoding(_ text: String) -> QRCode? {
        let smallestVersionThatFits: Int32 = 0
        guard let code = QRcode_encodeString8bit(text, smallestVersionThatFits, QR_ECLEVEL_M) else { return nil }
        defer { QRcode_free(code) }
        let width = Int(code.pointee.width)
        let bytes = UnsafeBufferPointer(start: code.pointee.data, count: width * width)
        let darkBit: UInt8 = 1
        return QRCode(width: width, modules: bytes.map { $0 & darkBit != 0 })
    }
}
