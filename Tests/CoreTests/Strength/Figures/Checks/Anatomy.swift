import Foundation
import Meshes

@testable import Mannequin

/// What a human body cannot do, or should not.
enum Anatomy {
    /// Metres by which one part may press into another, as a thigh does into the belly.
    private static let fleshGive = 0.02
    private static let mostWristDegrees = 35.0
    private static let roundingRadians = 1e-4

    static func overstretchedJoints(in posture: Posture) -> [String] {
        posture.values.indices.compactMap { index in
            let value = posture.values[index]
            let limits = Joint.limits[index]
            let excess = max(limits.lowerBound - value, value - limits.upperBound)
            guard excess > roundingRadians else { return nil }
            return "\(Joint.inPostureOrder[index]) is bent to \(rounded(value * 180 / .pi))°"
        }
    }

    static func limbsInTheBody(in posture: Posture) -> [String] {
        Flesh.overlaps(in: posture, deeperThan: fleshGive).map { overlap in
            let first = Skeleton.links[overlap.links.first].name
            let second = Skeleton.links[overlap.links.second].name
            return "\(second) is \(rounded(overlap.depth)) m inside \(first)"
        }
    }

    static func hookedWrists(at moment: Playthrough.Moment) -> [String] {
        moment.pose.contacts.filter { $0.spot == .grip }.compactMap { grip in
            let forearm = moment.posture.bones[Bone.forearm.index(grip.side)].rotation.turn(.down)
            let hand = moment.posture.bones[Bone.hand.index(grip.side)].rotation.turn(.down)
            let degrees = acos(min(1, forearm.dot(hand))) * 180 / .pi
            guard degrees > mostWristDegrees else { return nil }
            return "\(grip.side) wrist hooks by \(rounded(degrees))°"
        }
    }
}
