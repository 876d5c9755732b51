import Meshes
import Routes

extension City.Building {
    /// The corner that settles which tile it belongs to, and how it looks.
    var anchor: Point? { rings.first?.first }

    /// 1 if the open air lies to the left of that ring's sides, and -1 if to the right.
    fileprivate func outwardSign(ofRing index: Int) -> Double {
        let ring = rings[index]
        var others = rings
        others.remove(at: index)
        let isCourtyard = ring.first?.isInside(others) ?? false
        let twiceArea = ring.sides.reduce(0) { $0 + $1.start.cross($1.end) }
        let runsAnticlockwise = twiceArea > 0
        return runsAnticlockwise == isCourtyard ? 1 : -1
    }
}

/// What a building's walls have in common. Lengths are in metres.
private struct Facade {
    private static let corniceHeight = 0.6
    private static let mostExtraHeight = 0.3
    private static let mostInset = 0.05
    /// A wall must be larger than this to have windows.
    private static let blankWidth = 3.0
    private static let blankHeight = 4.5

    let colour: Colour
    let bottom: Double
    let eaves: Double
    let top: Double
    let inset: Double

    init(of building: City.Building, anchor: Point) {
        colour = anchor.pick(from: Palette.walls)
        bottom = building.base > 0 ? building.base : Layer.bareGround
        // Neighbours share walls and maps draw some houses twice, so no two may lie in exactly one plane.
        top = building.height + anchor.chance(.roofHeight) * Self.mostExtraHeight
        inset = Self.mostInset * anchor.chance(.wallInset)
        eaves = max(bottom, top - Self.corniceHeight)
    }

    func colour(of wall: Segment) -> Colour {
        let hasWindows = wall.length > Self.blankWidth && top > Self.blankHeight
        return hasWindows ? colour | .windows : colour
    }
}

extension Mesh {
    mutating func add(_ building: City.Building) {
        guard let anchor = building.anchor else { return }
        let facade = Facade(of: building, anchor: anchor)
        for (index, ring) in building.rings.enumerated() {
            let sign = building.outwardSign(ofRing: index)
            for wall in ring.sides {
                addWall(wall, outward: wall.direction.turnedLeft * sign, facade)
            }
        }
        addFlat(building.rings, height: facade.top, anchor.pick(from: Palette.roofs, .roofColour))
        if building.base > 0 {
            addFlat(building.rings, height: facade.bottom, facade.colour, facing: .down)
        }
    }

    private mutating func addWall(_ wall: Segment, outward: Point, _ facade: Facade) {
        let facing = outward.at(height: 0)
        let shift = facing * -facade.inset
        func corners(from bottom: Double, to top: Double) -> [Vector] {
            [
                wall.start.at(height: bottom) + shift,
                wall.end.at(height: bottom) + shift,
                wall.end.at(height: top) + shift,
                wall.start.at(height: top) + shift,
            ]
        }
        addFace(corners(from: facade.bottom, to: facade.eaves), facade.colour(of: wall), facing: facing)
        addFace(corners(from: facade.eaves, to: facade.top), Palette.cornice, facing: facing)
    }
}
