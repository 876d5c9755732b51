/// The step that is selected in the editor.
public struct StepSelection: Sendable {
    /// Leads through repeats to the step. Empty if none is selected.
    public private(set) var path: [Int]
    private let stepPaths: [[Int]]

    /// Selects the step at `wanted`, or the first step of the repeat that is there. If an edit has left nothing there,
    /// it selects the step before. An empty path selects nothing.
    public init(nearest wanted: [Int], in workout: Workout) {
        stepPaths = workout.stepPaths
        path = Self.nearest(to: wanted, among: stepPaths)
    }

    /// Goes by the order written, so a repeat is passed through once. The first step stays selected.
    public mutating func selectPrevious() {
        let earlier = stepPaths.filter { $0.lexicographicallyPrecedes(path) }
        let latest = earlier.max { $0.lexicographicallyPrecedes($1) }
        path = latest ?? path
    }

    /// With nothing selected, it selects the first step. The last step stays selected.
    public mutating func selectNext() {
        let next = stepPaths.first { path.lexicographicallyPrecedes($0) }
        path = next ?? path
    }

    private static func nearest(to wanted: [Int], among paths: [[Int]]) -> [Int] {
        guard !wanted.isEmpty else { return [] }
        if let inside = paths.first(where: { $0.starts(with: wanted) }) {
            return inside
        }
        let before = paths.last { $0.lexicographicallyPrecedes(wanted) }
        return before ?? []
    }
}
