import Quantities

/// How far a repeat has come at one of its steps.
public struct Round: Equatable, Sendable {
    /// From 1.
    public let number: Int
    public let count: Int
}

extension [Block] {
    /// Of the repeats round the step that has this place in the timeline, the outermost first.
    public func rounds(atStep index: Int) -> [Round] {
        var left = index
        for block in self {
            let steps = Int(rounding: block.size.steps)
            guard left < steps else {
                left -= steps
                continue
            }
            guard case .repeating(let times, let inner) = block else { return [] }
            let (done, place) = left.quotientAndRemainder(dividingBy: steps / times)
            return [Round(number: done + 1, count: times)] + inner.rounds(atStep: place)
        }
        return []
    }
}
