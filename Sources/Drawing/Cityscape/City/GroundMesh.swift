import Meshes
import Routes

/// In metres.
private enum StreetSize {
    /// Both sides together.
    static let pavements = 4.5
    static let pathEdges = 1.0
    static let narrowestWithCentreLine = 7.0
    static let paintWidth = 0.16
    static let dashLength = 2.5
    static let dashSpacing = 7.0
    /// No dash starts this near a street's end, so that junctions stay clear.
    static let unpaintedEnd = 9.0
}

extension Mesh {
    mutating func add(_ area: City.Area) {
        switch area.kind {
        case .square: addFlat(area.rings, height: Layer.square, Palette.square)
        case .grass: addFlat(area.rings, height: Layer.grass, Palette.grass)
        case .wood: addFlat(area.rings, height: Layer.wood, Palette.woodFloor)
        case .water: addFlat(area.rings, height: Layer.water, Palette.water)
        }
    }

    mutating func add(_ street: StreetMap.Street, within tile: Tile) {
        let pavedWidth = street.width + (street.isPath ? StreetSize.pathEdges : StreetSize.pavements)
        let layer = street.isPath ? Layer.path : Layer.road
        let surface = street.isPath ? Palette.path : Palette.tarmac
        for segment in street.points.segments where tile.touches(segment.box) {
            addRoundedStrip(along: segment, width: pavedWidth, height: Layer.pavement, Palette.pavement)
            addRoundedStrip(along: segment, width: street.width, height: layer, surface)
        }
        if street.width >= StreetSize.narrowestWithCentreLine {
            addCentreLine(along: street.points, within: tile)
        }
    }

    private mutating func addCentreLine(along line: [Point], within tile: Tile) {
        let end = line.length - StreetSize.unpaintedEnd
        for metres in stride(from: StreetSize.dashSpacing, to: end, by: StreetSize.dashSpacing) {
            let dash = Segment(line.point(at: metres), line.point(at: metres + StreetSize.dashLength))
            guard tile.holds(dash.start) else { continue }
            addStrip(along: dash, width: StreetSize.paintWidth, height: Layer.roadPaint, Palette.roadPaint)
        }
    }
}
