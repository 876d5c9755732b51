import Activities

/// The column `activity.erg_bests`, such as "m2000=412.3 s1800=7584": metres in seconds, and seconds in metres.
enum ErgBestsText {
    static func text(of bests: [ErgPiece: Double]) -> String {
        let pairs = bests.map { piece, result in
            switch piece {
            case .metres(let metres): "m\(metres)=\(result)"
            case .seconds(let seconds): "s\(seconds)=\(result)"
            }
        }
        return pairs.sorted().joined(separator: " ")
    }

    /// What makes no sense is left out.
    static func bests(in text: String) -> [ErgPiece: Double] {
        var bests: [ErgPiece: Double] = [:]
        for pair in text.split(separator: " ") {
            let numbers = pair.dropFirst().split(separator: "=")
            guard numbers.count == 2, let length = Int(numbers[0]), let result = Double(numbers[1]), result > 0 else {
                continue
            }
            bests[pair.first == "m" ? .metres(length) : .seconds(length)] = result
        }
        return bests
    }
}
