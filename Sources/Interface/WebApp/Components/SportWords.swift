import Quantities

/// How the screens speak of doing a sport.
public struct SportWords {
    /// "ride"
    public let verb: String
    /// "Riding"
    let doing: String
    /// "Ridden"
    public let done: String
    /// What starts the clock: "pedal", and "pedalling".
    let move: String
    let moving: String

    var goingOn: String { "\(doing) on" }
}

extension Sport {
    public var words: SportWords {
        switch self {
        case .rowing: SportWords(verb: "row", doing: "Rowing", done: "Rowed", move: "row", moving: "rowing")
        case .skiing: SportWords(verb: "ski", doing: "Skiing", done: "Skied", move: "pull", moving: "pulling")
        default: SportWords(verb: "ride", doing: "Riding", done: "Ridden", move: "pedal", moving: "pedalling")
        }
    }

    var name: String {
        switch self {
        case .cycling: "Cycling"
        case .strength: "Strength"
        case .running: "Running"
        case .walking: "Walking"
        case .swimming: "Swimming"
        case .rowing: "Rowing"
        case .skiing: "SkiErg"
        case .other: "Other sport"
        }
    }

    /// "FTP" alone is the bike's.
    var ftpName: String { isStroked ? "\(name) FTP" : "FTP" }

    var cadenceName: String { isStroked ? "Stroke rate" : "Cadence" }
    var cadenceUnit: String { isStroked ? "spm" : "rpm" }
    public var paceUnit: String { "/\(Int(rounding: paceMetres))\u{A0}m" }

    var choice: Choice { Choice(rawValue, name) }
}
