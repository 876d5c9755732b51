import Quantities

/// What a text says of its sport, by a line of its own or by its paces.
struct SportEvidence {
    var stated: Sport?
    /// The first line with a pace for that many metres.
    private var linesByPaceMetres: [Double: Int] = [:]

    var sport: Sport {
        stated ?? (linesByPaceMetres[Sport.rowing.paceMetres] == nil ? .cycling : .rowing)
    }

    /// A pace for the other distance would be ridden at eight times the watts that were meant, or an eighth of them.
    var fault: WorkoutText.Fault? {
        guard let line = linesByPaceMetres.first(where: { $0.key != sport.paceMetres })?.value else { return nil }
        return WorkoutText.Fault(
            line: line, message: "a pace is for 500m in rowing and skiing, and for 1000m on a bike.")
    }

    mutating func notePace(forMetres metres: Double, line: Int) {
        linesByPaceMetres[metres] = linesByPaceMetres[metres] ?? line
    }
}
