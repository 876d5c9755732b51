import Foundation
import Meshes

extension Movement {
    struct Frame {
        /// Seconds into the loop.
        let time: Double
        let solved: SolvedPose

        func repeated(at time: Double) -> Frame { Frame(time: time, solved: solved) }
    }

    /// The steps of the whole way, which its keys share out.
    private static let stepsInAll = 20
    private static let fewestStepsPerKey = 6
    /// A joint that jumps by more than this many radians between two frames has flipped.
    private static let flipAngle = 0.7
    /// How far a contact may slip between two frames, in metres.
    private static let slipTolerance = 0.006
    private static let mostHalvings = 4

    /// One whole loop.
    var frames: [Frame] { loop(from: outwardFrames) }

    func loop(from outward: [Frame]) -> [Frame] {
        switch playback {
        case .circuit:
            return outward
        case .thereAndBack(let pause):
            let loopSeconds = 2 * seconds + pause
            let back = outward.reversed().map { $0.repeated(at: loopSeconds - $0.time) }
            return outward + back
        }
    }

    /// From the first key to the last, or round to the first again.
    var outwardFrames: [Frame] {
        let way = solveWay()
        let evenFrames = way.enumerated().map { index, solved in
            let share = Double(index) / Double(way.count - 1)
            return Frame(time: time(atShare: share), solved: solved)
        }
        var frames = [evenFrames[0]]
        for (first, second) in zip(evenFrames, evenFrames.dropFirst()) {
            frames += refined(from: first, to: second, halvingsLeft: Self.mostHalvings)
        }
        return frames
    }

    /// Even steps of the pose come at times that ease in and out, except in a circuit, which never stops.
    private func time(atShare share: Double) -> Double {
        guard playback != .circuit else { return seconds * share }
        let eased = acos(1 - 2 * share) / .pi
        let mostlyEased = (eased * 3 + share) / 4
        return seconds * mostlyEased
    }

    /// Every key, with even steps between each and the next.
    private func solveWay() -> [SolvedPose] {
        let poses = playback == .circuit ? keys + [keys[0]] : keys
        let steps = max(Self.fewestStepsPerKey, Self.stepsInAll / (poses.count - 1))
        var way = [solveKey(poses[0])]
        for key in poses.dropFirst() {
            way += solveLeg(from: way[way.count - 1], to: key, steps: steps)
        }
        return way
    }

    private func solveKey(_ key: KeyPose) -> SolvedPose {
        SolvedPose(pose: key, posture: Solver.solve(key, among: props, isNearlySolved: false))
    }

    /// What follows `start`, up to and with the key.
    private func solveLeg(from start: SolvedPose, to key: KeyPose, steps: Int) -> [SolvedPose] {
        let end = solveKey(key)
        let way = sweep(from: start, to: end, steps: steps)
        guard let arrival = way.last?.posture, Self.flips(from: arrival, to: end.posture) else { return way + [end] }

        // The key was solved with a limb turned the other way. Take the posture that the movement really leads to.
        let keyAsReached = key.shifted(by: arrival.offsets(from: key.values))
        let realEnd = SolvedPose(pose: key, posture: Solver.solve(keyAsReached, among: props, isNearlySolved: true))
        return sweep(from: start, to: realEnd, steps: steps) + [realEnd]
    }

    private static func flips(from first: Posture, to second: Posture) -> Bool {
        first.offsets(from: second.values).contains { abs($0) > flipAngle }
    }

    /// The steps between two keys. Each starts from how far the contacts pulled the last one off the straight blend,
    /// so that it finds the same way of keeping them and no limb flips.
    private func sweep(from start: SolvedPose, to end: SolvedPose, steps: Int) -> [SolvedPose] {
        var way: [SolvedPose] = []
        var drift = [Double](repeating: 0, count: Joint.dimensions)
        for step in 1..<steps {
            let pose = KeyPose.between(start, end, Double(step) / Double(steps))
            let stepsLeft = steps - step
            let fading = Double(stepsLeft) / Double(stepsLeft + 1)
            let guess = pose.shifted(by: drift.map { $0 * fading })
            let posture = Solver.solve(guess, among: props, isNearlySolved: true)
            drift = posture.offsets(from: pose.values)
            way.append(SolvedPose(pose: pose, posture: posture))
        }
        return way
    }

    /// What follows `first`, up to and with `second`. A player blends frames in a straight line; where that would let
    /// a contact slip, more frames are solved.
    private func refined(from first: Frame, to second: Frame, halvingsLeft: Int) -> [Frame] {
        guard halvingsLeft > 0 else { return [second] }
        let pose = KeyPose.between(first.solved, second.solved, 0.5)
        let blend = Posture(pose.values)
        let slips = pose.contacts.contains { $0.miss(in: blend).length > Self.slipTolerance }
        guard slips else { return [second] }

        let posture = Solver.solve(pose, among: props, isNearlySolved: true)
        let middle = Frame(time: (first.time + second.time) / 2, solved: SolvedPose(pose: pose, posture: posture))
        let firstHalf = refined(from: first, to: middle, halvingsLeft: halvingsLeft - 1)
        let secondHalf = refined(from: middle, to: second, halvingsLeft: halvingsLeft - 1)
        return firstHalf + secondHalf
    }
}
