import Meshes

/// Every joint's value, in radians or metres, and where that puts every bone.
struct Posture: Sendable {
    /// In the order of `Joint.inPostureOrder`.
    let values: [Double]
    /// In the order of `Skeleton.links`.
    private(set) var bones: [Placement] = []
    /// For each bone, its own hinges' axes in the room.
    private(set) var axes: [[Vector]] = []

    init(_ values: [Double]) {
        self.values = values
        let root = Placement(Vector(values[Joint.x.rawValue], values[Joint.y.rawValue], values[Joint.z.rawValue]))
        for link in Skeleton.links {
            let parent = link.parent.map { bones[$0] } ?? root
            var rotation = parent.rotation
            var hingeAxes: [Vector] = []
            hingeAxes.reserveCapacity(link.hinges.count)
            for hinge in link.hinges {
                rotation = rotation * .about(hinge.axis, radians: values[hinge.joint] * hinge.share)
                hingeAxes.append(rotation.turn(hinge.axis))
            }
            bones.append(Placement(parent.place(link.offset), rotation))
            axes.append(hingeAxes)
        }
    }

    /// For each joint, how far it lies beyond the other's value.
    func offsets(from others: [Double]) -> [Double] {
        zip(values, others).map { value, other in value - other }
    }
}
