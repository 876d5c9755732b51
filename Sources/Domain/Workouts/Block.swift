/// One step, or blocks that are ridden several times over.
public enum Block: Hashable, Sendable {
    case step(Step)
    case repeating(times: Int, blocks: [Block])

    /// How much there is to ride, with every repeat counted in full.
    public struct Size: Sendable {
        /// A `Double`, so that an absurd repeat count can be measured, and refused, without overflow or unrolling.
        public var steps: Double
        /// Open-ended steps count as nothing, and those with a goal as its nominal length.
        public var seconds: Double
    }

    public var size: Size {
        switch self {
        case .step(let step):
            return Size(steps: 1, seconds: step.nominalSeconds ?? 0)
        case .repeating(let times, let blocks):
            var total = Size(steps: 0, seconds: 0)
            for block in blocks {
                let size = block.size
                total.steps += size.steps * Double(times)
                total.seconds += size.seconds * Double(times)
            }
            return total
        }
    }

    var isRepeat: Bool {
        switch self {
        case .step: false
        case .repeating: true
        }
    }
}

extension [Block] {
    /// Every step in the order that it is ridden, with repeats unrolled.
    public var steps: [Step] {
        flatMap { block -> [Step] in
            switch block {
            case .step(let step): [step]
            case .repeating(let times, let blocks): blocks.steps.repeated(times: times)
            }
        }
    }

    /// Puts what `change` gives in the place of each step. Repeats stay repeats.
    public func mappingSteps(_ change: (Step) -> [Step]) -> [Block] {
        flatMap { block -> [Block] in
            switch block {
            case .step(let step): change(step).map(Block.step)
            case .repeating(let times, let blocks): [.repeating(times: times, blocks: blocks.mappingSteps(change))]
            }
        }
    }
}

extension Array {
    func repeated(times: Int) -> [Element] {
        let rounds = repeatElement(self, count: Swift.max(0, times))
        return Array(rounds.joined())
    }
}
