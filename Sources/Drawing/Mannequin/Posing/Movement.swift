import Strength

/// An exercise as data: key poses, props and a camera.
public struct Movement: Sendable {
    enum Playback: Equatable {
        /// Down and up again, with a pause of that many seconds at the hardest place.
        case thereAndBack(pause: Double)
        /// From the last key on to the first.
        case circuit
    }

    let keys: [KeyPose]
    var props: [Prop] = []
    var playback = Playback.thereAndBack(pause: 1)
    /// For all the keys in turn.
    var seconds = 2.0
    /// Degrees round from the figure's right side toward its front.
    var camera = 25.0
    /// The key that stands for the exercise; the last if nil.
    var iconKey: Int?
    /// In place of `camera`, where the best view of the movement would give an icon too like another.
    var iconCamera: Double?

    var iconPose: KeyPose { keys[iconKey ?? keys.count - 1] }

    /// How that exercise is done. Nothing is solved until `icon` or `model` is asked for.
    public static func of(_ step: LadderStep) -> Movement {
        steps(of: step.ladder)[step.number - 1]
    }

    private static func steps(of ladder: Ladder) -> [Movement] {
        switch ladder {
        case .pushUp: PushUps.steps
        case .squat: Squats.steps
        case .pullUp: PullUps.steps
        case .legRaise: LegRaises.steps
        case .bridge: Bridges.steps
        case .handstand: Handstands.steps
        case .dip: Dips.steps
        case .row: Rows.steps
        case .hinge: Hinges.steps
        case .plank: Planks.steps
        }
    }
}
