import Meshes
import Routes

/// A ridged roof. It stands on the smallest rectangle round its building, so only a building that nearly fills
/// that can have one.
struct PitchedRoof {
    private static let leastShareFilled = 0.85
    private static let highestMetres = 4.5
    private static let overhangMetres = 0.35
    /// Where the map does not say, a wider or a higher building has a flat roof.
    private static let widestGuessed = 26.0
    private static let tallestGuessed = 24.0

    /// From its eaves to its ridge.
    let rise: Double
    private let centre: Point
    /// From the centre to an end, and to a side.
    private let along: Point
    private let across: Point
    private let isHipped: Bool

    init?(of building: City.Building, anchor: Point) {
        guard building.rings.count == 1, building.roof != .flat, building.rings[0].count <= 60 else { return nil }
        let outline = building.rings[0]
        let frames = outline.sides.filter { $0.length > 1 }.map { side in
            let axis = side.direction
            return (axis: axis, box: BoundingBox(around: outline.map { Point($0.dot(axis), axis.cross($0)) }))
        }
        guard let (axis, box) = frames.min(by: { $0.box.size.x * $0.box.size.y < $1.box.size.x * $1.box.size.y }) else {
            return nil
        }
        let width = min(box.size.x, box.size.y)
        let isLikely = building.roof != nil || (width < Self.widestGuessed && building.height < Self.tallestGuessed)
        guard isLikely, abs(outline.signedArea) >= Self.leastShareFilled * box.size.x * box.size.y else { return nil }

        let ridge = box.size.x >= box.size.y ? axis : axis.turnedLeft
        centre = axis * box.centre.x + axis.turnedLeft * box.centre.y
        along = ridge * (max(box.size.x, box.size.y) / 2)
        across = ridge.turnedLeft * (width / 2)
        rise = min(Self.highestMetres, width / 4)
        isHipped = building.roof.map { $0 == .hipped } ?? (anchor.chance(.roofShape) < 0.6)
    }

    func add(eaves: Double, tiles: Colour, gables: Colour, to mesh: inout Mesh) {
        let length = along + along.unit * (isHipped ? Self.overhangMetres : 0)
        let width = across + across.unit * Self.overhangMetres
        let ridge = isHipped ? along - along.unit * across.length : along
        func eave(_ end: Double, _ side: Double) -> Vector { (centre + length * end + width * side).at(height: eaves) }
        func peak(_ end: Double) -> Vector { (centre + ridge * end).at(height: eaves + rise) }

        for sign in [1.0, -1.0] {
            mesh.addFace([eave(-1, sign), eave(1, sign), peak(1), peak(-1)], tiles, facing: .up)
            let end = [eave(sign, -1), eave(sign, 1), peak(sign)]
            mesh.addFace(end, isHipped ? tiles : gables, facing: (along * sign).at(height: 0))
        }
        mesh.addFace([eave(-1, -1), eave(1, -1), eave(1, 1), eave(-1, 1)], Palette.cornice, facing: .down)
    }
}
