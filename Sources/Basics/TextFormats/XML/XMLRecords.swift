/// Finds where to read on in a long list of records after a damaged one.
///
/// libxml2's own recovery takes a broken tag for the parent of all that follows, or stops for good.
struct XMLRecords {
    /// Longer than any mark, which may lie across two pieces.
    private static let overlapBytes = 100

    /// A record may hold those of the kinds before its own, and no others.
    private let names: [String]
    /// The document from the last thing that was understood.
    private var backlog: [UInt8] = []
    /// How many bytes of the present parser's input lie before the backlog.
    private var backlogStart = 0
    /// The first parser is at the top of the document. Each later one is at a record that it must not be given again.
    private var earliestRestart = 0

    init(named names: [String]) {
        self.names = names
    }

    /// Whether an element so named can only mean that the record it stands in was never closed.
    func isMisplaced(_ name: String, inside record: String) -> Bool {
        guard let outer = names.firstIndex(of: record) else { return false }
        return names[outer...].contains(name)
    }

    mutating func keep(_ piece: [UInt8]) {
        backlog += piece
    }

    /// `position` counts bytes of the present parser's input.
    mutating func forget(before position: Int) {
        let count = min(max(position, earliestRestart) - backlogStart, backlog.count)
        guard count > 0 else { return }
        backlog.removeFirst(count)
        backlogStart += count
    }

    /// The input for a new parser: the root's opening tag, and all from the next record on. Nil until one has come.
    mutating func takeRest(root: String) -> [UInt8]? {
        guard let start = indexOfNextRecord(root: root) else {
            backlog = backlog.suffix(Self.overlapBytes)
            return nil
        }
        let rootTag = Array("<\(root)>".utf8)
        let rest = rootTag + backlog[start...]
        backlog = []
        backlogStart = 0
        earliestRestart = rootTag.count + 1
        return rest
    }

    private func indexOfNextRecord(root: String) -> Int? {
        let marks = names.map { Array("<\($0) ".utf8) } + [Array("</\(root)>".utf8)]
        return backlog.indices.first { index in
            backlog[index] == ASCII.lessThan && marks.contains { backlog[index...].starts(with: $0) }
        }
    }
}
