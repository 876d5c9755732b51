import Meshes

extension Skeleton {
    /// One node for each bone, moving through the postures. `firstNode` is where in its model the first will stand.
    static func nodes(through postures: [Posture], firstNode: Int, meshes: [Mesh] = Carving.meshes) -> [Model.Node] {
        links.enumerated().map { index, link in
            Model.Node(
                link.bone.isPaired ? "\(link.side) \(link.bone)" : "\(link.bone)",
                parent: link.parent.map { $0 + firstNode },
                mesh: meshes[index],
                placements: postures.map { placementOnParent(ofLink: index, in: $0) }
            )
        }
    }

    private static func placementOnParent(ofLink index: Int, in posture: Posture) -> Placement {
        let link = links[index]
        let inRoom = posture.bones[index]
        guard let parent = link.parent else { return inRoom }
        return Placement(link.offset, posture.bones[parent].rotation.inverse * inRoom.rotation)
    }
}
