import Meshes

@testable import Mannequin

/// The body touches what it should, and nothing else.
enum Surroundings {
    // In metres.
    private static let widestMiss = 0.02
    private static let deepestSinking = 0.01
    private static let floorClearance = 0.005

    static func missedContacts(at moment: Playthrough.Moment) -> [String] {
        moment.pose.contacts.compactMap { contact in
            let metres = contact.miss(in: moment.posture).length
            guard metres > widestMiss else { return nil }
            return "\(contact.side) \(contact.spot.bone) misses by \(rounded(metres)) m"
        }
    }

    static func sinkings(among touches: [Touch]) -> [String] {
        touches.filter { $0.gap < -deepestSinking }.map { touch in
            "\(touch.link.name) sinks \(rounded(-touch.gap)) m into \(touch.prop)"
        }
    }

    /// A part belongs on the floor only if a key rests it there.
    static func strayFloorTouches(among touches: [Touch], at moment: Playthrough.Moment) -> [String] {
        let resting = moment.intendedContacts.filter(isOnFloor)
        return touches.compactMap { touch in
            guard case .floor = touch.prop, touch.gap < floorClearance else { return nil }
            let isMeant = resting.contains { contact in
                let isOnSide = !contact.spot.bone.isPaired || contact.side == touch.link.side
                return isOnSide && bones(restingWith: contact.spot.bone).contains(touch.link.bone)
            }
            return isMeant ? nil : "\(touch.link.name) touches the floor"
        }
    }

    private static func isOnFloor(_ contact: Contact) -> Bool {
        guard contact.facing != nil, let height = contact.target[1] else { return false }
        return height - contact.spot.radius < floorClearance
    }

    /// The bones that meet at a spot, or lie down with it.
    private static func bones(restingWith bone: Bone) -> [Bone] {
        switch bone {
        case .hand, .fingers, .fingertips: [.hand, .fingers, .fingertips]
        case .foot, .toes: [.foot, .toes]
        case .collar, .upperArm, .forearm: [.upperArm, .forearm]
        case .thigh, .shank: [.thigh, .shank]
        case .pelvis: [.pelvis, .waist, .thigh]
        case .waist, .ribs: [.waist, .ribs]
        case .chest: [.ribs, .chest, .neck, .upperArm]
        case .neck, .head: [.head]
        }
    }
}
