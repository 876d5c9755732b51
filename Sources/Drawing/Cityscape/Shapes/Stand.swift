import Meshes
import Routes

/// Where a thing stands and how it is turned, so that it can be built in its own terms: metres ahead, up and left.
struct Stand {
    let foot: Vector
    /// One metre long. It slopes with the road.
    let ahead: Vector

    init(_ foot: Vector, facing ahead: Vector) {
        self.foot = foot
        self.ahead = ahead.normalized
    }

    func place(ahead metres: Double = 0, up: Double = 0, left: Double = 0) -> Vector {
        foot + ahead * metres + (ahead.onMap.unit.turnedLeft * left).at(height: up)
    }
}

extension Mesh {
    /// It has no underside. `taper` draws its top in from both ends, and by a fifth of that from the sides.
    mutating func addBlock(
        on stand: Stand,
        ahead: ClosedRange<Double>,
        up: ClosedRange<Double>,
        left: ClosedRange<Double>,
        taper: Double = 0,
        _ colour: Colour,
        top topColour: Colour? = nil
    ) {
        func ring(up: Double, inset: Double) -> [Vector] {
            [
                stand.place(ahead: ahead.lowerBound + inset, up: up, left: left.lowerBound + inset / 5),
                stand.place(ahead: ahead.upperBound - inset, up: up, left: left.lowerBound + inset / 5),
                stand.place(ahead: ahead.upperBound - inset, up: up, left: left.upperBound - inset / 5),
                stand.place(ahead: ahead.lowerBound + inset, up: up, left: left.upperBound - inset / 5),
            ]
        }
        let lower = ring(up: up.lowerBound, inset: 0)
        let upper = ring(up: up.upperBound, inset: taper)
        for side in 0..<4 {
            let next = (side + 1) % 4
            addFace([lower[side], lower[next], upper[next], upper[side]], colour)
        }
        addFace(upper, topColour ?? colour, facing: .up)
    }

    /// It reaches a little into the ground.
    mutating func addPole(on stand: Stand, height: Double, thickness: Double, _ colour: Colour) {
        let across = (-thickness / 2)...(thickness / 2)
        addBlock(on: stand, ahead: across, up: -0.6...height, left: across, colour)
    }
}
