import Quantities

/// The heights of one map tile, in sixths of a metre.
public struct HeightTile: Equatable, Sendable {
    static let pixelCount = MapTile.pixels * MapTile.pixels
    private static let stepsPerMetre = 6.0
    /// The height of step 0, which itself stands for "not known". A deeper sea bed is of no use here.
    private static let floorMetres = -1000.0

    /// Row by row from the north-west corner.
    let steps: [UInt16]

    /// From a "terrarium" picture, whose colours are heights. It has four bytes to a pixel, of which alpha is last.
    public init(terrarium rgba: [UInt8]) throws(Problem) {
        guard rgba.count == Self.pixelCount * 4 else {
            throw Problem("A height tile is not 256 by 256 pixels.")
        }
        let metres = stride(from: 0, to: rgba.count, by: 4).map { (index: Int) -> Float in
            let whole = Int(rgba[index]) * 256 + Int(rgba[index + 1]) - 32_768
            return Float(whole) + Float(rgba[index + 2]) / 256
        }
        guard let grid = HeightGrid(side: MapTile.pixels, metres: metres) else {
            throw Problem("A height tile holds no heights.")
        }
        steps = grid.metres.map { Self.step(atMetres: Double($0)) }
    }

    /// Nil if the source knows nothing of that tile.
    init?(_ tile: MapTile, from source: some HeightSource) {
        let lines = 0..<MapTile.pixels
        let longitudes = lines.map { tile.place(ofColumn: $0, row: 0).longitude }
        var steps: [UInt16] = []
        for row in lines {
            let latitude = tile.place(ofColumn: 0, row: row).latitude
            for longitude in longitudes {
                steps.append(source.height(at: Coordinate(latitude, longitude)).map(Self.step) ?? 0)
            }
        }
        guard steps.contains(where: { $0 != 0 }) else { return nil }
        self.steps = steps
    }

    init(steps: [UInt16]) {
        self.steps = steps
    }

    /// In metres. Nil where it is not known.
    func height(column: Int, row: Int) -> Double? {
        let step = steps[row * MapTile.pixels + column]
        return step == 0 ? nil : Self.floorMetres + Double(step) / Self.stepsPerMetre
    }

    private static func step(atMetres metres: Double) -> UInt16 {
        max(1, UInt16(rounding: (metres - floorMetres) * stepsPerMetre))
    }
}
