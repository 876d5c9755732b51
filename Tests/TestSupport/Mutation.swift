import Quantities

extension [UInt8] {
    /// A few bytes changed, dropped or repeated, as a bad disk or a careless editor would.
    public func mutated(using random: inout SeededRandom) -> [UInt8] {
        var bytes = self
        let faults = Int.random(in: 1...6, using: &random)
        for _ in 0..<faults where !bytes.isEmpty {
            bytes.damageOnePlace(using: &random)
        }
        return bytes
    }

    private mutating func damageOnePlace(using random: inout SeededRandom) {
        let start = Int.random(in: indices, using: &random)
        let length = Int.random(in: 1...24, using: &random)
        let span = start..<Swift.min(count, start + length)
        let overflowingNumber = "99999999999999999999"
        switch Int.random(in: 0..<8, using: &random) {
        case 0: removeSubrange(span)
        case 1: insert(contentsOf: self[span], at: start)
        case 2: insert(contentsOf: overflowingNumber.utf8, at: start)
        case 3: self[start] = .max
        default: self[start] = .random(in: 0...255, using: &random)
        }
    }
}
