import Meshes

/// Where the hands go when they have no work. Holding the fingertips too keeps a hand flat on the body.
extension KeyPose {
    func withHandsOnHips(_ only: Side? = nil) -> KeyPose {
        bent([.shoulder: -32, .armOut: 35, .armIn: 50, .elbow: 92, .reach: 0], only)
            .bent([.palmDown: 15, .wrist: 45, .wristSide: 10, .fingers: 22], only)
            .touching(.palm, only, to: .sideOfHip)
            .touching(.fingertips, only, to: .frontOfHip)
    }

    func withHandsBehindHead() -> KeyPose {
        bent([.shoulder: 155, .armOut: 48, .armIn: 40, .elbow: 142, .shrug: 6])
            .bent([.palmDown: 0, .fingers: 20])
            .touching(.palm, to: .behindEar)
            .touching(.fingertips, to: .backOfSkull)
    }
}

extension Spot {
    fileprivate static let sideOfHip: Spot = Spot(bone: .pelvis, point: Vector(0, 0.085, 0.165))
    fileprivate static let frontOfHip: Spot = Spot(bone: .pelvis, point: Vector(0.085, 0.02, 0.125))
    fileprivate static let behindEar: Spot = Spot(bone: .head, point: Vector(-0.045, 0.08, 0.1))
    fileprivate static let backOfSkull: Spot = Spot(bone: .head, point: Vector(-0.098, 0.075, 0.01))
}
