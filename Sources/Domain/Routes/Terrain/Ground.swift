import Quantities

/// The real land round one route or city. It is kept with the place.
public struct Ground: HeightSource, Equatable, Sendable {
    /// Whom to credit. The raw values are stored.
    public enum Source: String, Sendable {
        case files
        case tiles
    }

    /// With less of a place known, its climbing would be a guess.
    fileprivate static let leastShareKnown = 0.95

    /// Of the four pixels round a place. The nearest alone has at least a quarter.
    private static let leastWeightKnown = 0.2

    public let source: Source
    let tiles: [MapTile: HeightTile]
    /// The finest first.
    private let zooms: [Int]

    public init(source: Source, tiles: [MapTile: HeightTile]) {
        self.source = source
        self.tiles = tiles
        zooms = Set(tiles.keys.map(\.zoom)).sorted(by: >)
    }

    /// Nil unless the files cover the place.
    public init?(under place: some Locatable, from files: some HeightSource) {
        guard files.covers(place) else { return nil }
        var tiles: [MapTile: HeightTile] = [:]
        for tile in GroundPlan(for: place).tiles {
            tiles[tile] = HeightTile(tile, from: files)
        }
        self.init(source: .files, tiles: tiles)
    }

    /// From the finest tile that knows it.
    public func height(at place: Coordinate) -> Double? {
        for zoom in zooms {
            if let height = height(at: place, zoom: zoom) {
                return height
            }
        }
        return nil
    }

    /// For a road. By a shore the sea bed drags the land below zero, so only a place that lies mostly below the
    /// sea may go there.
    func roadHeights(at places: [Coordinate]) -> [Double?] {
        let heights = places.map(height)
        let isLowland = heights.count { ($0 ?? 0) < 0 } > heights.count / 2
        return isLowland ? heights : heights.map { $0.map { max(0, $0) } }
    }

    /// Between the centres of the four pixels round it, which may lie in as many tiles.
    private func height(at place: Coordinate, zoom: Int) -> Double? {
        let position = MapTile.position(of: place, zoom: zoom)
        let east = position.x * Double(MapTile.pixels) - 0.5
        let south = position.y * Double(MapTile.pixels) - 0.5
        let firstColumn = Int(rounding: east.rounded(.down))
        let firstRow = Int(rounding: south.rounded(.down))
        var sum = 0.0
        var weights = 0.0
        for corner in 0..<4 {
            let column = firstColumn + corner % 2
            let row = firstRow + corner / 2
            guard let height = height(ofColumn: column, row: row, zoom: zoom) else { continue }
            let weight = (1 - abs(east - Double(column))) * (1 - abs(south - Double(row)))
            sum += height * weight
            weights += weight
        }
        return weights > Self.leastWeightKnown ? sum / weights : nil
    }

    /// Of a pixel that is counted from the corner of the world.
    private func height(ofColumn column: Int, row: Int, zoom: Int) -> Double? {
        // One world further east, so that the column west of the date line is not negative.
        let east = (column + MapTile.pixels << zoom).quotientAndRemainder(dividingBy: MapTile.pixels)
        let south = max(0, row).quotientAndRemainder(dividingBy: MapTile.pixels)
        let tile = MapTile(zoom: zoom, x: east.quotient, y: south.quotient)
        return tiles[tile]?.height(column: east.remainder, row: south.remainder)
    }
}

extension HeightSource {
    /// Whether it knows nearly all of the place.
    public func covers(_ place: some Locatable) -> Bool {
        let footprint = place.footprint
        let known = footprint.count { height(at: $0) != nil }
        return known > 0 && Double(known) >= Ground.leastShareKnown * Double(footprint.count)
    }
}

extension Locatable {
    /// Those whose height files it needs, in the order of their names.
    public var degreeSquares: [DegreeSquare] {
        Set(footprint.map(DegreeSquare.init)).sorted { $0.name < $1.name }
    }
}

/// What a page needs to know of a place's ground.
public struct GroundStatus: Sendable {
    public let source: Ground.Source
    public let isUsed: Bool

    public init(source: Ground.Source, isUsed: Bool) {
        self.source = source
        self.isUsed = isUsed
    }
}
