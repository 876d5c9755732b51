import Quantities

/// A change made in the editor's picture. A path leads through repeats to one block.
public enum WorkoutEdit: Sendable {
    /// Before the outermost block with this index.
    case insert(Piece, at: Int)
    case remove, duplicate
    /// Among its neighbours.
    case shift(by: Int)
    /// The whole outermost block, to stand before the one that has this index now.
    case move(to: Int)
    case resize(bySeconds: Double)
    /// Shares of FTP, for each end of the target.
    case raise(from: Double, to: Double)
    /// The nearest repeat round the step, which is made if there is none.
    case changeRepeats(by: Int)

    public enum Piece: String, CaseIterable, Sendable {
        case warmUp = "Warm-up"
        case steady = "Steady"
        case intervals = "Intervals"
        case ramp = "Ramp"
        case freeRide = "Free ride"
        case coolDown = "Cool-down"

        var block: Block {
            func step(_ kind: Step.Kind, _ seconds: Double, _ from: Double, to: Double? = nil) -> Block {
                .step(Step(kind, seconds: seconds, target: Target(.ftp, from, to: to)))
            }
            return switch self {
            case .warmUp: step(.warmUp, 600, 0.45, to: 0.75)
            case .steady: step(.steady, 300, 0.75)
            case .intervals: .repeating(times: 4, blocks: [step(.work, 120, 1.1), step(.rest, 120, 0.5)])
            case .ramp: step(.ramp, 300, 0.6, to: 1)
            case .freeRide: .step(Step(.freeRide, seconds: 300))
            case .coolDown: step(.coolDown, 300, 0.6, to: 0.4)
            }
        }
    }
}

extension Workout {
    /// The path of each step as it is ridden.
    public var stepPaths: [[Int]] { Self.paths(in: blocks) }

    /// Cues travel with their blocks. Returns the path that should be selected afterwards.
    public mutating func apply(_ edit: WorkoutEdit, at path: [Int], ftp: Watts) -> [Int] {
        var (cued, selected) = (cuedBlocks, path)
        if case .insert(let piece, let index) = edit {
            selected = [index.clamped(to: 0...cued.count)]
            cued.insert((piece.block, []), at: selected[0])
        } else if let top = path.first, cued.indices ~= top {
            switch edit {
            case .move(let index):
                selected[0] = (index > top ? index - 1 : index).clamped(to: 0...cued.count - 1)
                cued.insert(cued.remove(at: top), at: selected[0])
            case .shift(let offset) where path.count == 1:
                return apply(.move(to: top + (offset > 0 ? 2 : -1)), at: path, ftp: ftp)
            default:
                let (block, cues) = cued[top]
                let changed = Self.applying(edit, to: block, path: path.dropFirst(), ftp: ftp, selected: &selected)
                // A step that is pushed past its repeat's end takes the whole repeat along.
                if case .shift = edit, selected == path {
                    return [apply(edit, at: [top], ftp: ftp)[0]] + path.dropFirst()
                }
                cued.replaceSubrange(
                    top...top,
                    with: changed.map { block in
                        (block, cues.filter { $0.at < block.size.seconds || top == cued.count - 1 })
                    })
            }
        }
        cuedBlocks = cued
        return selected
    }

    private static func applying(
        _ edit: WorkoutEdit, to block: Block, path: ArraySlice<Int>, ftp: Watts, selected: inout [Int]
    ) -> [Block] {
        guard case .repeating(var times, var blocks) = block else { return applying(edit, to: block, ftp: ftp) }
        guard let index = path.first, blocks.indices ~= index else { return [block] }
        switch edit {
        case .changeRepeats(let change) where path.count == 1:
            times = (times + change.clamped(to: -100...100)).clamped(to: 1...WorkoutLimits.steps)
            if times == 1 { return blocks }
        case .shift(let offset) where path.count == 1:
            guard blocks.indices ~= index + offset.signum() else { break }
            blocks.swapAt(index, index + offset.signum())
            selected[selected.count - 1] += offset.signum()
        default:
            blocks.replaceSubrange(
                index...index,
                with: applying(edit, to: blocks[index], path: path.dropFirst(), ftp: ftp, selected: &selected))
        }
        return blocks.isEmpty ? [] : [.repeating(times: times, blocks: blocks)]
    }

    private static func applying(_ edit: WorkoutEdit, to block: Block, ftp: Watts) -> [Block] {
        guard case .step(var step) = block else { return [block] }
        switch edit {
        case .remove: return []
        case .duplicate: return [block, block]
        case .changeRepeats(let change) where change > 0:
            return [.repeating(times: 2, blocks: [block, .step(Step(.rest, seconds: 60, target: Target(.ftp, 0.5)))])]
        case .resize(let change):
            let grain = abs(change) >= 60 ? 15.0 : 5
            step.seconds = step.seconds.map {
                ((($0 + change) / grain).rounded() * grain).clamped(to: 5...WorkoutLimits.seconds)
            }
        case .raise(let from, let to):
            step.target = step.target.map { target in
                let (scale, places) =
                    target.unit == .ftp ? (1, 2) : target.unit == .watts ? (Double(ftp.value), 0) : (20, 1)
                func raised(_ value: Double, _ change: Double) -> Double {
                    (value + change * scale).rounded(places: places).clamped(to: target.unit.limits)
                }
                return Target(target.unit, raised(target.from, from), to: raised(target.to, to))
            }
        default: break
        }
        return [.step(step)]
    }

    private static func paths(in blocks: [Block]) -> [[Int]] {
        blocks.enumerated().flatMap { index, block -> [[Int]] in
            guard case .repeating(let times, let inner) = block else { return [[index]] }
            return Array(repeatElement(paths(in: inner).map { [index] + $0 }, count: times).joined())
        }
    }
}
