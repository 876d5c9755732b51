import Foundation
import Meshes
import Strength

/// An exercise as data: key poses, props and a camera.
public struct Movement: Sendable {
    enum Playback {
        /// Down and up again, with a pause at the hardest place.
        case thereAndBack(pause: Double)
        case circuit
        /// The way back is no part of the exercise.
        case oneWay
    }

    struct Frame {
        let time: Double
        let pose: KeyPose
        let posture: Posture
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

    public static func of(_ exercise: Exercise) -> Movement {
        let steps =
            switch exercise.ladder {
            case .pushUp: PushUps.steps
            case .squat: Squats.steps
            case .pullUp: PullUps.steps
            case .legRaise: LegRaises.steps
            case .bridge: Bridges.steps
            case .handstand: Handstands.steps
            }
        return steps[exercise.step - 1]
    }

    /// From the first key to the last, or round to the first again.
    var outwardFrames: [Frame] {
        var solved = keys.map { (pose: $0, posture: Solver.solve($0, among: props, isNearlySolved: false)) }
        if case .circuit = playback { solved.append(solved[0]) }
        let (legs, steps) = (solved.count - 1, max(6, 20 / (solved.count - 1)))
        // How far the contacts have pulled the last frame from the straight blend. The next starts from there, so
        // that it finds the same way of keeping them and no limb flips.
        var drift: [Double] = []
        let frames = (0...legs * steps).map { index in
            let (leg, part) = (index / steps, Double(index % steps) / Double(steps))
            // Even steps of the pose, at times that ease in and out.
            func eased(_ share: Double) -> Double { (acos(1 - 2 * share) / .pi * 3 + share) / 4 }
            let whole = Double(index) / Double(legs * steps)
            let share = if case .circuit = playback { whole } else { eased(whole) }
            guard part > 0 else {
                drift = [Double](repeating: 0, count: Joint.dimensions)
                return Frame(time: share * seconds, pose: solved[leg].pose, posture: solved[leg].posture)
            }
            let pose = KeyPose.between(
                solved[leg].pose, solved[leg + 1].pose, solved: (solved[leg].posture, solved[leg + 1].posture), part)
            let fading = (1 - part) / (1 - part + 1 / Double(steps))
            let posture = Solver.solve(pose.shifted(by: drift.map { $0 * fading }), among: props, isNearlySolved: true)
            drift = zip(posture.values, pose.values).map { $0 - $1 }
            return Frame(time: share * seconds, pose: pose, posture: posture)
        }
        return frames.prefix(1) + zip(frames, frames.dropFirst()).flatMap { refined(from: $0, to: $1, depth: 3) }
    }

    /// A player blends frames in a straight line. Where that would let a contact slip, more frames are solved.
    private func refined(from first: Frame, to second: Frame, depth: Int) -> [Frame] {
        let pose = KeyPose.between(first.pose, second.pose, solved: (first.posture, second.posture), 0.5)
        let blend = Posture(pose.values)
        guard depth > 0, pose.contacts.contains(where: { $0.miss(in: blend).length > 0.006 }) else { return [second] }
        let middle = Frame(
            time: (first.time + second.time) / 2, pose: pose,
            posture: Solver.solve(pose, among: props, isNearlySolved: true))
        return refined(from: first, to: middle, depth: depth - 1) + refined(from: middle, to: second, depth: depth - 1)
    }

    /// One whole loop.
    var frames: [Frame] {
        let out = outwardFrames
        func repeated(_ frame: Frame, at time: Double) -> Frame {
            Frame(time: time, pose: frame.pose, posture: frame.posture)
        }
        return switch playback {
        case .circuit: out
        case .oneWay: out + out.suffix(1).map { repeated($0, at: seconds + 1.5) }
        case .thereAndBack(let pause): out + out.reversed().map { repeated($0, at: 2 * seconds + pause - $0.time) }
        }
    }
}
