/// Counts commands in a row that went unanswered. After a few the rider is told, and the tries go on.
struct Acknowledgements: Sendable {
    private static let missesToReport = 3

    private var misses = 0
    private var hasAnswered = false

    var state: ControlState {
        guard misses < Self.missesToReport else { return .unanswered }
        return hasAnswered ? .acknowledged : .starting
    }

    mutating func answered() {
        misses = 0
        hasAnswered = true
    }

    mutating func missed() {
        misses += 1
    }
}
