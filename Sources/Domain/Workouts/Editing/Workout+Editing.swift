import Quantities

extension Workout {
    /// The path of each step as it is ridden. A path leads through repeats to one block, with an index for each level.
    public var stepPaths: [[Int]] {
        Self.stepPaths(in: blocks)
    }

    /// Nil if the path leads to no step.
    public func step(at path: [Int]) -> Step? {
        stepPaths.firstIndex(of: path).flatMap { blocks.steps[safe: $0] }
    }

    /// How often each repeat round that step runs, the outermost first.
    public func repeatCounts(at path: [Int]) -> [Int] {
        stepPaths.firstIndex(of: path).map { blocks.rounds(atStep: $0).map(\.count) } ?? []
    }

    /// Cues travel with their blocks. Returns the path that should be selected afterwards.
    public mutating func apply(_ edit: WorkoutEdit, at path: [Int], ftp: Watts) -> [Int] {
        var editor = WorkoutEditor(blocks: blocksWithCues, selection: path, ftp: ftp, sport: sport)
        editor.apply(edit)
        blocksWithCues = editor.blocks
        return editor.selection
    }

    private static func stepPaths(in blocks: [Block]) -> [[Int]] {
        var paths: [[Int]] = []
        for (index, block) in blocks.enumerated() {
            switch block {
            case .step:
                paths.append([index])
            case .repeating(let times, let inner):
                let oneRound = stepPaths(in: inner).map { [index] + $0 }
                paths += oneRound.repeated(times: times)
            }
        }
        return paths
    }
}
