import Foundation

/// 0xRRGGBB, as in CSS.
public typealias Colour = UInt32

extension Colour {
    /// Added to a wall's colour, it has the page's renderer paint rows of windows on it. It travels as the alpha.
    public static let windows: Colour = 1 << 24

    /// Red, green and blue, each from 0 to 1.
    var inLinearLight: [Double] {
        [self >> 16, self >> 8, self].map { Self.linearLight(ofLevel: UInt8(truncatingIfNeeded: $0)) }
    }

    static func linearLight(ofLevel level: UInt8) -> Double {
        let gamma = 2.2
        return pow(Double(level) / 255, gamma)
    }
}
