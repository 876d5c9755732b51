import Foundation

/// 0xRRGGBB, as in CSS.
public typealias Colour = UInt32

/// What the page's renderer paints on a surface besides its colour. Its shader knows them by these numbers.
public enum Finish: UInt32, Sendable {
    case plain
    case windows
    case shutters
    case balconies
    case shops
    case water
    /// It needs no light.
    case glowing
    /// Each rider's own colour takes its place.
    case jersey
}

extension Colour {
    /// Rows of windows are this high, and their columns this wide, in metres. The shader has the same.
    public static let storeyMetres = 3.2
    public static let bayMetres = 2.7

    /// The finish travels as the alpha: in three bits, with five more for how far above a whole number of storeys
    /// the `floor` lies, in decimetres.
    public func finished(_ finish: Finish, floor: Double = 0) -> Colour {
        let decimetres = Int32(exactly: (floor * 10).rounded()) ?? 0
        let offset = UInt32(bitPattern: decimetres) & 0b11111
        return self | (finish.rawValue << 5 | offset) << 24
    }

    /// That share of the way to the other, from 0 to 1.
    public func mixed(with other: Colour, _ share: Double) -> Colour {
        [16, 8, 0].reduce(0) { (mix: Colour, shift: Colour) in
            let own = Double(self >> shift & 0xFF)
            let level = own + (Double(other >> shift & 0xFF) - own) * Swift.min(1, Swift.max(0, share))
            return mix | Colour(level.rounded()) << shift
        }
    }

    /// Red, green and blue, each from 0 to 1.
    var inLinearLight: [Double] {
        [self >> 16, self >> 8, self].map { Self.linearLight(ofLevel: UInt8(truncatingIfNeeded: $0)) }
    }

    static func linearLight(ofLevel level: UInt8) -> Double {
        let gamma = 2.2
        return pow(Double(level) / 255, gamma)
    }
}
