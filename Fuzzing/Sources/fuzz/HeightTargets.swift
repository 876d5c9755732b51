import Pictures
import Routes

/// Heights from outside. A real file is far larger than an input, so an input is repeated until it fills one.
enum HeightTargets {
    private static let tile = MapTile(zoom: 12, x: 2132, y: 1493)

    /// The first line is the file's name.
    static func hgt(_ bytes: [UInt8]) throws {
        let name = String(decoding: bytes.prefix { $0 != 10 }, as: UTF8.self)
        let samples = Array(bytes.drop { $0 != 10 }.dropFirst())
        let file = try HGTFile(name: name, bytes: repeating(samples, toFill: 1201 * 1201 * 2))
        _ = file.heights
        _ = file.height(at: tile.place(ofColumn: 9, row: 9))
    }

    /// A PNG picture, or failing that its pixels, since hardly a mutation would survive its checksums.
    static func terrarium(_ bytes: [UInt8]) throws {
        let pixels = LibPNG.pixels(of: bytes, side: MapTile.pixels) ?? repeating(bytes, toFill: 256 * 256 * 4)
        try ride(on: Ground(source: .tiles, tiles: [tile: HeightTile(terrarium: pixels)]))
    }

    static func storedGround(_ bytes: [UInt8]) throws {
        try ride(on: GroundRecord.ground(in: repeating(bytes, toFill: 6 + 256 * 256 * 2), source: .files))
    }

    private static func ride(on ground: Ground) throws {
        let track = [0, 40].map { Route.TrackPoint(place: tile.place(ofColumn: $0, row: $0), elevation: nil) }
        let route = try Route(name: "Route", segments: [track]).standing(on: ground)
        precondition(route.isSound, "It could not be stored.")
        _ = route.climbs.map(route.hairpins)
    }

    private static func repeating(_ bytes: [UInt8], toFill count: Int) -> [UInt8] {
        guard !bytes.isEmpty else { return [] }
        var filled = bytes
        while filled.count < count {
            filled += filled
        }
        return Array(filled.prefix(count))
    }
}
