import Meshes
import Routes

/// A strip that runs along the road. Its edges are in metres to the left of the middle.
private struct Band {
    private static let edge = Roadbed.halfWidth

    /// These are on the left, and are mirrored for the right.
    static let all = [
        Band(inner: 0, outer: edge, colour: Palette.tarmac),
        Band(inner: edge - 0.3, outer: edge - 0.18, lift: Roadbed.paintLift, colour: Palette.roadPaint),
        Band(inner: edge, outer: edge + 0.8, drop: 0.12, colour: Palette.shoulder),
        Band(inner: edge + 0.8, outer: edge + 4, lift: -0.12, drop: 25, colour: Palette.masonry),
    ]

    let inner: Double
    let outer: Double
    /// Of its inner edge, above the tarmac.
    var lift = 0.0
    /// From its inner edge to its outer.
    var drop = 0.0
    let colour: Colour
}

private enum Verge {
    static let metresFromMiddle = Roadbed.halfWidth + 0.5
    static let samplesPerPost = 3
    /// Where the land falls this far below the road a few metres out, there is a wall.
    static let dropForWall = 2.0
    static let lookOutMetres = 9.0
}

extension Mesh {
    /// The road from that sample to the next. `land` gives the height of the ground at a place.
    mutating func addPiece(_ index: Int, of road: Roadbed, land: (Point) -> Double) {
        let start = road.along(ofSample: index)
        let spacing = road.route.spacing
        let first = road.stand(at: start)
        let isCurved = first.ahead.dot(road.stand(at: start + spacing).ahead) < 0.995
        let steps = isCurved ? 5 : 1
        let stands = (0...steps).map { road.stand(at: start + spacing * Double($0) / Double(steps)) }

        for side in [-1.0, 1.0] {
            let hasWall = land(first.place(left: side * Verge.lookOutMetres).onMap) < first.foot.y - Verge.dropForWall
            for (near, far) in zip(stands, stands.dropFirst()) {
                for band in Band.all {
                    add(band, side: side, from: near, to: far)
                }
                if hasWall {
                    addWall(side: side, from: near, to: far)
                }
            }
            if !hasWall, index.isMultiple(of: Verge.samplesPerPost) {
                let foot = Stand(first.place(left: side * Verge.metresFromMiddle), facing: first.ahead)
                addPole(on: foot, height: 0.7, thickness: 0.1, Palette.post)
                addBlock(on: foot, ahead: -0.05...0.05, up: 0.7...0.9, left: -0.05...0.05, Palette.iron)
            }
        }
        let dashEnd = road.stand(at: start + spacing * 0.3).place(up: Roadbed.paintLift)
        addStripe(from: first.place(up: Roadbed.paintLift), to: dashEnd, width: 0.11, Palette.roadPaint)
    }

    private mutating func add(_ band: Band, side: Double, from near: Stand, to far: Stand) {
        let outerLift = band.lift - band.drop
        let corners = [
            near.place(up: band.lift, left: side * band.inner),
            far.place(up: band.lift, left: side * band.inner),
            far.place(up: outerLift, left: side * band.outer),
            near.place(up: outerLift, left: side * band.outer),
        ]
        addFace(corners, band.colour, facing: .up)
    }

    private mutating func addWall(side: Double, from near: Stand, to far: Stand) {
        let start = near.place(left: side * Verge.metresFromMiddle)
        let span = far.place(left: side * Verge.metresFromMiddle) - start
        let stand = Stand(start, facing: span)
        addBlock(
            on: stand, ahead: 0...span.length, up: -0.3...0.5, left: -0.18...0.18, Palette.masonry, top: Palette.kerb)
    }
}
