/// Sorts nodes into the networks that they are joined to.
struct UnionFind {
    private var parents: [Int: Int] = [:]

    /// False if they were in one network already.
    @discardableResult mutating func join(_ first: Int, _ second: Int) -> Bool {
        let firstRoot = root(of: first)
        let secondRoot = root(of: second)
        guard firstRoot != secondRoot else { return false }
        parents[firstRoot] = secondRoot
        return true
    }

    /// The same node for all that are joined.
    mutating func root(of start: Int) -> Int {
        var node = start
        while let parent = parents[node] {
            // A short cut for the next search.
            parents[node] = parents[parent] ?? parent
            node = parent
        }
        return node
    }
}
