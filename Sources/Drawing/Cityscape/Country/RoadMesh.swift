import Meshes
import Routes

/// A strip that runs along the road. Its edges are in metres to the left of the middle.
private struct Band {
    static let tarmac = Band(inner: -3.1, outer: 3.1, colour: Palette.tarmac)
    /// These three are on the left, and are mirrored for the right.
    static let edgeLine = Band(inner: 2.72, outer: 2.86, lift: Roadbed.paintLift, colour: Palette.roadPaint)
    static let shoulder = Band(inner: 3.1, outer: 3.9, drop: 0.2, colour: Palette.shoulder)
    static let embankment = Band(inner: 3.9, outer: 7, lift: -0.2, drop: 14, colour: Palette.embankment)

    let inner: Double
    let outer: Double
    /// Of its inner edge, above the tarmac.
    var lift = 0.0
    /// From its inner edge to its outer.
    var drop = 0.0
    let colour: Colour
}

private enum Post {
    static let samplesApart = 3
    static let metresFromMiddle = 3.5
    /// From where it meets the road's level to two opposite corners.
    static let below = Vector(0.06, 0.3, 0.06)
    static let above = Vector(0.06, 0.85, 0.06)
}

extension Mesh {
    /// The road from that sample to the next.
    mutating func addPiece(_ index: Int, of road: Roadbed) {
        let left = 1.0
        let right = -1.0
        add(.tarmac, side: left, at: index, of: road)
        for side in [right, left] {
            add(.edgeLine, side: side, at: index, of: road)
            add(.shoulder, side: side, at: index, of: road)
            add(.embankment, side: side, at: index, of: road)
            if index.isMultiple(of: Post.samplesApart) {
                let foot = road.place(beside: index, left: side * Post.metresFromMiddle, lift: 0)
                addBox(from: foot - Post.below, to: foot + Post.above, Palette.post)
            }
        }
    }

    private mutating func add(_ band: Band, side: Double, at index: Int, of road: Roadbed) {
        let inner = side * band.inner
        let outer = side * band.outer
        let outerLift = band.lift - band.drop
        let corners = [
            road.place(beside: index, left: inner, lift: band.lift),
            road.place(beside: index + 1, left: inner, lift: band.lift),
            road.place(beside: index + 1, left: outer, lift: outerLift),
            road.place(beside: index, left: outer, lift: outerLift),
        ]
        addFace(corners, band.colour, facing: .up)
    }
}
