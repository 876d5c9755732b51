import Foundation
import Meshes

@testable import Mannequin

/// Whether the forces that the floor and the props can give could hold the body still.
///
/// On the floor alone, that is so if the centre of mass is over the support; on a bar alone, if it is under the grip.
/// Forces are in body weights, so a moment is the metres by which the centre of mass is out.
enum Equilibrium {
    private static let mostMetresOut = 0.02
    /// Of skin or a shoe on a dry floor.
    private static let friction = 0.8
    /// A friction cone is taken as the pyramid inside it.
    private static let coneEdges = 8
    /// Makes a missing force count for more than a moment, so that a sideways push cannot hide a lean.
    private static let forceScale = 5.0
    /// A hand holds only what is within so many metres of the middle of its grip.
    private static let gripReach = 0.02

    static func faults(at moment: Playthrough.Moment, touches: [Touch]) -> [String] {
        let centre = moment.posture.centreOfMass
        let grips = moment.pose.contacts.filter { $0.spot == .grip && isHolding($0, at: moment) }

        var wrenches: [[Double]] = []
        for touch in touches where !grips.contains(where: { isOfHand(touch, on: $0.side) }) {
            let lever = touch.point - centre
            wrenches += pushes(of: touch).map { wrench(of: $0, at: lever) }
        }
        // A grip pulls or pushes any way, but is a pivot: it gives no moment.
        for grip in grips {
            let lever = grip.spot.position(grip.side, in: moment.posture) - centre
            let directions: [Vector] = [.unitX, .unitY, .unitZ, -.unitX, -.unitY, -.unitZ]
            wrenches += directions.map { wrench(of: $0, at: lever) }
        }

        let metresOut = ConvexCone(edges: wrenches).distance(to: wrench(of: .up, at: .zero))
        guard metresOut > mostMetresOut else { return [] }
        let place = "x \(rounded(centre.x)), z \(rounded(centre.z))"
        return ["the weight, at \(place), is \(rounded(metresOut)) m from being held"]
    }

    private static func isHolding(_ grip: Contact, at moment: Playthrough.Moment) -> Bool {
        let middle = grip.spot.position(grip.side, in: moment.posture)
        return moment.props.contains { $0.distance(to: middle) < gripReach }
    }

    private static func isOfHand(_ touch: Touch, on side: Side) -> Bool {
        touch.link.side == side && isOfHand(touch)
    }

    private static func isOfHand(_ touch: Touch) -> Bool {
        [.hand, .fingers, .fingertips].contains(touch.link.bone)
    }

    /// The edges of its friction cone. Heels slide on a wall, so there only a hand has friction.
    private static func pushes(of touch: Touch) -> [Vector] {
        if case .wall = touch.prop, !isOfHand(touch) { return [touch.normal] }
        let askew: Vector = abs(touch.normal.z) < 0.9 ? .unitZ : .unitX
        let along = touch.normal.cross(askew).normalized
        return (0..<coneEdges).map { edge in
            let turn = Rotation.about(touch.normal, radians: 2 * .pi * Double(edge) / Double(coneEdges))
            let drag = turn.turn(along).scaled(by: friction)
            return Vector(touch.normal.x + drag.x, touch.normal.y + drag.y, touch.normal.z + drag.z)
        }
    }

    /// A force, and its moment about the centre of mass.
    private static func wrench(of force: Vector, at lever: Vector) -> [Double] {
        let moment = lever.cross(force)
        return [force.x * forceScale, force.y * forceScale, force.z * forceScale, moment.x, moment.y, moment.z]
    }
}
