import Meshes

/// The scenery's colours. Where there are several, each place picks one.
enum Palette {
    // Roads.
    static let tarmac: Colour = 0x60636A
    static let path: Colour = 0xA98474
    static let pavement: Colour = 0xC4BFB4
    static let kerb: Colour = 0xE0DDD5
    static let roadPaint: Colour = 0xEDEBE4
    static let shoulder: Colour = 0xA59E8C
    static let masonry: Colour = 0xA79F91
    static let post: Colour = 0xFAFAF7
    static let tunnelWall: Colour = 0xCFC6B2
    static let tunnelRoof: Colour = 0x6F6B64

    // What stands beside them.
    static let iron: Colour = 0x3A4046
    static let lamplight = Colour(0xFFF0C4).finished(.glowing)
    static let carGlass: Colour = 0x2A3642
    static let tyre: Colour = 0x1E1F22
    static let hubcap: Colour = 0xB9BDC2
    static let tailLight: Colour = 0xB02A26
    static let cars: [Colour] = [0xE8E8E6, 0xAEB3B8, 0x34383E, 0x2F5A8F, 0xA83430, 0x6E747A, 0xD9D2BE, 0x3F6652]
    static let arch: Colour = 0xF2711C
    static let archFace = arch.finished(.glowing)

    // A city.
    static let bareGround: Colour = 0xADAAA1
    static let square: Colour = 0xCDC3B2
    static let grass: Colour = 0x86AD62
    static let woodFloor: Colour = 0x6E9A57
    static let scrub: Colour = 0x7F9960
    static let water = Colour(0x2F78A8).finished(.water)
    static let cornice: Colour = 0xF5F1E8
    static let plinth: Colour = 0x9C958A
    static let flatRoofs: [Colour] = [0x8C8783, 0x9A948C, 0x7C8486]
    static let pitchedRoofs: [Colour] = [0xB0654A, 0xA55C48, 0x6A6F76, 0xBC7655, 0x5F7B72]
    static let walls: [Colour] = [
        0xF1DDB8, 0xE9C39B, 0xF3E9DA, 0xD99C82, 0xCFD8DC, 0xEBCB86, 0xC9D6C0, 0xE8BFB3, 0xD9CFC1, 0xB9705A, 0xF4F0E8,
    ]

    // The games.
    static let litStreet = Colour(0xFFB02E).finished(.glowing)
    static let delivery = Colour(0x3FA9FF).finished(.glowing)

    // The country.
    static let snow: Colour = 0xF4F6F8
    static let rock: Colour = 0xA9A49B
    static let darkRock: Colour = 0x85817B
    static let alpineGrass: Colour = 0x93AE60
    static let meadow: Colour = 0x7DA858
    static let forest: Colour = 0x4A7447

    // Trees.
    static let trunk: Colour = 0x6B5039
    static let needles: [Colour] = [0x2F6B45, 0x3A7A4C, 0x2B5F43]
    static let leaves: [Colour] = [0x5B9A4E, 0x6FA54D, 0x4C8C50, 0x85AC4F]
}
