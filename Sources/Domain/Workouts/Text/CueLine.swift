/// "> 1m30s +5s text": when a cue comes in its block, how long it shows, and what it says.
enum CueLine {
    /// `line` is without its ">". Both times may be left out.
    static func cue(in line: Substring) -> Cue {
        var words = line.split(separator: " ").map(String.init)[...]
        var cue = Cue(at: 0, "")
        if let word = words.first, let start = DurationText.seconds(in: word) {
            cue.at = start
            words.removeFirst()
        }
        if let word = words.first, let seconds = shownSeconds(in: word) {
            cue.seconds = seconds
            words.removeFirst()
        }
        cue.text = words.joined(separator: " ")
        return cue
    }

    static func text(of cue: Cue) -> String {
        let start = DurationText.text(ofSeconds: cue.at)
        // Text that begins with "+" would be read back as the length.
        if cue.seconds == Cue.defaultSeconds, !cue.text.hasPrefix("+") {
            return "> \(start) \(cue.text)"
        }
        let length = DurationText.text(ofSeconds: cue.seconds)
        return "> \(start) +\(length) \(cue.text)"
    }

    private static func shownSeconds(in word: String) -> Double? {
        guard word.hasPrefix("+") else { return nil }
        return DurationText.seconds(in: String(word.dropFirst()))
    }
}
