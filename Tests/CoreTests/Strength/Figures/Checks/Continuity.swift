import Foundation
import Meshes

@testable import Mannequin

/// A loop ends where it began, and nothing in it moves faster than a controlled movement does.
enum Continuity {
    private static let mostMetresPerSecond = 3.0
    private static let mostRadiansPerSecond = 6.0
    /// Frames at the same time, such as the last and the first, are taken to be this many seconds apart.
    private static let instant = 0.002

    static func faults(in loop: [Movement.Frame]) -> [String] {
        guard let first = loop.first, let last = loop.last else { return ["there are no frames"] }
        let following = loop.dropFirst() + [first.repeated(at: last.time)]
        return zip(loop, following).flatMap(jumps)
    }

    private static func jumps(from frame: Movement.Frame, to next: Movement.Frame) -> [String] {
        let seconds = max(next.time - frame.time, instant)
        return Skeleton.links.indices.compactMap { index in
            let before = frame.solved.posture.bones[index]
            let after = next.solved.posture.bones[index]
            let metres = (after.position - before.position).length
            let radians = 2 * acos(min(1, abs((before.rotation.inverse * after.rotation).w)))
            guard metres > mostMetresPerSecond * seconds || radians > mostRadiansPerSecond * seconds else { return nil }
            let leap = "\(rounded(metres)) m and \(rounded(radians)) rad in \(rounded(seconds)) s"
            return "\(Skeleton.links[index].name) jumps \(leap) at \(rounded(frame.time)) s"
        }
    }
}
