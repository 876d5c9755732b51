import Meshes

@testable import Mannequin

/// A movement, solved once for all the checks.
struct Playthrough {
    /// One instant of the way out.
    struct Moment {
        let time: Double
        let pose: KeyPose
        let posture: Posture
        /// Without the floor.
        let props: [Prop]
        /// Those of the key that this is, or of the two keys that it lies between.
        let intendedContacts: [Contact]
    }

    /// Every solved frame, and the moments between them as a player blends them.
    let moments: [Moment]
    let loop: [Movement.Frame]

    init(of movement: Movement) {
        let frames = movement.outwardFrames
        let keys = movement.keys + movement.keys.prefix(1)
        var moments: [Moment] = []
        var keysPassed = 0
        for (index, frame) in frames.enumerated() {
            let nearKeys = keys.prefix(keysPassed + 1).suffix(2)
            if index > 0 {
                moments.append(Moment(Self.blend(frames[index - 1], frame), among: movement.props, near: nearKeys))
            }
            let isKey = keysPassed < keys.count && frame.solved.pose.values == keys[keysPassed].values
            moments.append(Moment(frame, among: movement.props, near: isKey ? nearKeys.suffix(1) : nearKeys))
            if isKey { keysPassed += 1 }
        }
        self.moments = moments
        loop = movement.loop(from: frames)
    }

    /// What any check finds, with when.
    var faults: [String] {
        let atMoments = moments.flatMap { moment in
            moment.faults.map { "\($0) at \(rounded(moment.time)) s" }
        }
        return atMoments + Continuity.faults(in: loop)
    }

    private static func blend(_ first: Movement.Frame, _ second: Movement.Frame) -> Movement.Frame {
        let pose = KeyPose.between(first.solved, second.solved, 0.5)
        let solved = SolvedPose(pose: pose, posture: Posture(pose.values))
        return Movement.Frame(time: (first.time + second.time) / 2, solved: solved)
    }
}

extension Playthrough.Moment {
    init(_ frame: Movement.Frame, among props: [Prop], near keys: ArraySlice<KeyPose>) {
        self.init(
            time: frame.time,
            pose: frame.solved.pose,
            posture: frame.solved.posture,
            props: props + frame.solved.pose.props,
            intendedContacts: keys.flatMap(\.contacts)
        )
    }

    var faults: [String] {
        let touches = Touch.all(at: self)
        var faults = Anatomy.overstretchedJoints(in: posture)
        faults += Anatomy.limbsInTheBody(in: posture)
        faults += Anatomy.hookedWrists(at: self)
        faults += Surroundings.missedContacts(at: self)
        faults += Surroundings.sinkings(among: touches)
        faults += Surroundings.strayFloorTouches(among: touches, at: self)
        faults += Equilibrium.faults(at: self, touches: touches)
        return faults
    }
}

extension Skeleton.Link {
    var name: String { bone.isPaired ? "\(side) \(bone)" : "\(bone)" }
}

/// To three places, for a message.
func rounded(_ value: Double) -> Double {
    (value * 1000).rounded() / 1000
}
