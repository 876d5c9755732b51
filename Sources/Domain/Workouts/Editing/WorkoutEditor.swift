import Quantities

/// Carries out an edit on a workout's tree, and follows the selected block to its new place.
struct WorkoutEditor {
    private static let largestChangeOfRepeats = 100

    /// The outermost blocks.
    var blocks: [CuedBlock]
    var selection: [Int]
    let ftp: Watts
    let sport: Sport

    mutating func apply(_ edit: WorkoutEdit) {
        if case .insert(let piece, let index) = edit {
            insert(piece.block, before: index)
            return
        }
        guard let outermost = selection.first, blocks.indices.contains(outermost) else { return }
        switch edit {
        case .move(let index):
            move(outermost, before: index)
        case .shift(let offset):
            shift(in: outermost, by: offset)
        default:
            replace(outermost, with: edit)
        }
    }

    private mutating func insert(_ block: Block, before index: Int) {
        let place = index.clamped(to: 0...blocks.count)
        blocks.insert(CuedBlock(block: block), at: place)
        selection = [place]
    }

    private mutating func move(_ outermost: Int, before index: Int) {
        let moved = blocks.remove(at: outermost)
        let indexWithoutIt = index > outermost ? index - 1 : index
        let place = indexWithoutIt.clamped(to: 0...blocks.count)
        blocks.insert(moved, at: place)
        selection[0] = place
    }

    /// A step that is pushed past its repeat's end takes the whole repeat along.
    private mutating func shift(in outermost: Int, by offset: Int) {
        var shiftedInside = self
        shiftedInside.replace(outermost, with: .shift(by: offset))
        if shiftedInside.selection != selection {
            self = shiftedInside
        } else if offset > 0 {
            move(outermost, before: outermost + 2)
        } else {
            move(outermost, before: outermost - 1)
        }
    }

    /// Each block that results keeps the cues that still fall in it. The workout's last block keeps them all.
    private mutating func replace(_ outermost: Int, with edit: WorkoutEdit) {
        let old = blocks[outermost]
        let isLast = outermost == blocks.count - 1
        let results = applying(edit, to: old.block, path: selection.dropFirst())
        let replacements = results.map { block in
            let seconds = block.size.seconds
            return CuedBlock(block: block, cues: old.cues.filter { $0.at < seconds || isLast })
        }
        blocks.replaceSubrange(outermost...outermost, with: replacements)
    }

    /// What takes the place of `block`. `path` leads from it to the selected step.
    private mutating func applying(_ edit: WorkoutEdit, to block: Block, path: ArraySlice<Int>) -> [Block] {
        switch block {
        case .step(let step):
            return step.applying(edit, ftp: ftp, sport: sport)
        case .repeating(let times, let inner):
            guard let index = path.first, inner.indices.contains(index) else { return [block] }
            let holdsSelection = path.count == 1
            switch edit {
            case .changeRepeats(let change) where holdsSelection:
                return Self.repeating(inner, times: times, changedBy: change)
            case .shift(let offset) where holdsSelection:
                return [.repeating(times: times, blocks: swapping(index, in: inner, toward: offset))]
            default:
                var changed = inner
                let results = applying(edit, to: inner[index], path: path.dropFirst())
                changed.replaceSubrange(index...index, with: results)
                return changed.isEmpty ? [] : [.repeating(times: times, blocks: changed)]
            }
        }
    }

    /// Blocks that are ridden once are no repeat.
    private static func repeating(_ blocks: [Block], times: Int, changedBy change: Int) -> [Block] {
        let safeChange = change.clamped(to: -largestChangeOfRepeats...largestChangeOfRepeats)
        let newTimes = (times + safeChange).clamped(to: 1...WorkoutLimits.steps)
        return newTimes == 1 ? blocks : [.repeating(times: newTimes, blocks: blocks)]
    }

    private mutating func swapping(_ index: Int, in blocks: [Block], toward offset: Int) -> [Block] {
        let neighbour = index + offset.signum()
        guard blocks.indices.contains(neighbour) else { return blocks }
        var swapped = blocks
        swapped.swapAt(index, neighbour)
        selection[selection.count - 1] = neighbour
        return swapped
    }
}
