import Meshes

@testable import Mannequin

/// A place where the body lies on, or in, the floor or a prop.
struct Touch {
    /// The fingers of a flat hand are nearly this far, in metres, above what it rests on.
    static let widestGap = 0.015

    let link: Skeleton.Link
    let prop: Prop
    /// On the body's surface.
    let point: Vector
    /// Out of the prop.
    let normal: Vector
    /// Metres. Negative if the body sinks in.
    let gap: Double

    static func all(at moment: Playthrough.Moment) -> [Touch] {
        var touches: [Touch] = []
        for (index, placement) in moment.posture.bones.enumerated() {
            let reach = Carving.reaches[index] + widestGap
            for prop in [.floor] + moment.props where prop.distance(to: placement.position) < reach {
                touches += all(ofLink: index, at: placement, on: prop)
            }
        }
        return touches
    }

    private static func all(ofLink index: Int, at placement: Placement, on prop: Prop) -> [Touch] {
        Carving.spheres[index].compactMap { sphere in
            let centre = placement.place(sphere.centre)
            let gap = prop.distance(to: centre) - sphere.radius
            guard gap < widestGap else { return nil }
            let normal = prop.outward(at: centre)
            let point = centre - normal.scaled(by: sphere.radius)
            return Touch(link: Skeleton.links[index], prop: prop, point: point, normal: normal, gap: gap)
        }
    }
}
