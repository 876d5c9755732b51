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
        let isCircuit = if case .circuit = playback { true } else { false }
        let poses = keys + keys.prefix(isCircuit ? 1 : 0)
        let steps = max(6, 20 / (poses.count - 1))
        var solved = [(pose: poses[0], posture: Solver.solve(poses[0], among: props, isNearlySolved: false))]
        for (start, end) in zip(poses, poses.dropFirst()) {
            let from = solved[solved.count - 1].posture
            var to = Solver.solve(end, among: props, isNearlySolved: false)
            var way = sweep(start, end, solved: (from, to), steps: steps)
            // The key was solved with a limb turned the other way. Take the posture that the movement really leads to.
            if let last = way.last?.posture, zip(last.values, to.values).contains(where: { abs($0 - $1) > 0.7 }) {
                to = Solver.solve(
                    end.shifted(by: zip(last.values, end.values).map { $0 - $1 }), among: props, isNearlySolved: true)
                way = sweep(start, end, solved: (from, to), steps: steps)
            }
            solved += way + [(end, to)]
        }
        let frames = solved.enumerated().map { index, frame in
            // Even steps of the pose, at times that ease in and out.
            let share = Double(index) / Double(solved.count - 1)
            return Frame(
                time: seconds * (isCircuit ? share : (acos(1 - 2 * share) / .pi * 3 + share) / 4), pose: frame.pose,
                posture: frame.posture)
        }
        return frames.prefix(1) + zip(frames, frames.dropFirst()).flatMap { refined(from: $0, to: $1, depth: 4) }
    }

    /// Each frame starts from how far the contacts pulled the last one off the straight blend, so that it finds the
    /// same way of keeping them and no limb flips.
    private func sweep(_ start: KeyPose, _ end: KeyPose, solved: (Posture, Posture), steps: Int) -> [(
        pose: KeyPose, posture: Posture
    )] {
        var drift = [Double](repeating: 0, count: Joint.dimensions)
        return (1..<steps).map { step in
            let pose = KeyPose.between(start, end, solved: solved, Double(step) / Double(steps))
            let fading = Double(steps - step) / Double(steps - step + 1)
            let posture = Solver.solve(pose.shifted(by: drift.map { $0 * fading }), among: props, isNearlySolved: true)
            drift = zip(posture.values, pose.values).map { $0 - $1 }
            return (pose, posture)
        }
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
