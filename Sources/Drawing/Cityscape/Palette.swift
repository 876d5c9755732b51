import Meshes

/// The scenery's colours. Where there are several, each place picks one.
enum Palette {
    // Roads.
    static let tarmac: Colour = 0x64686F
    static let path: Colour = 0xB08274
    static let pavement: Colour = 0xDAD7CF
    static let roadPaint: Colour = 0xEDEBE4
    static let shoulder: Colour = 0xB5AE9C
    static let embankment: Colour = 0xA39E95
    static let post: Colour = 0xFAFAF7

    // A city.
    static let bareGround: Colour = 0xC4C0B2
    static let square: Colour = 0xD9D0C0
    static let grass: Colour = 0x9CC877
    static let woodFloor: Colour = 0x84B86A
    static let water: Colour = 0x6DB1E0
    static let cornice: Colour = 0xF5F1E8
    static let roofs: [Colour] = [0x8C8783, 0xA9705F, 0x7C8B86]
    static let walls: [Colour] = [
        0xF1DDB8, 0xE9C39B, 0xF3E9DA, 0xDDA58C, 0xCFD8DC, 0xEBCB86, 0xC9D6C0, 0xE8BFB3, 0xD9CFC1, 0xBFCFDD,
    ]

    // The games.
    static let litStreet: Colour = 0xFFB02E
    static let delivery: Colour = 0x3FA9FF

    // The country.
    static let snow: [Colour] = [0xF4F6F8, 0xE9EEF3]
    static let rock: [Colour] = [0x9A958D, 0x8E8A84, 0xA39E95]
    static let alpineGrass: [Colour] = [0x9DB06E, 0x96A96A, 0xA4B273]
    static let meadow: [Colour] = [0x8DC068, 0x87BB65, 0x93C46B]

    // Trees.
    static let trunk: Colour = 0x7A5A40
    static let needles: [Colour] = [0x2F6B45, 0x3A7A4C, 0x2B5F43]
    static let leaves: [Colour] = [0x5BA04E, 0x74B04F, 0x4C9454, 0x8DB84F]
}
