import Quantities

/// Where an activity's FTP comes from, the strongest first. The raw values are stored, and shown in JSON.
public enum FTPSource: String, Sendable {
    /// For that one ride, as with `--ftp`.
    case given
    /// The rider's dated FTP, as it stood when the ride was made here.
    case ridden
    /// The rider's dated FTP of that day.
    case dated
    /// The one that the recording device was set to.
    case file
    /// The first one that the rider gave, which has no date.
    case starting
}

/// An FTP, and where it comes from.
public struct ChosenFTP: Equatable, Sendable {
    public let watts: Watts
    public let source: FTPSource

    public init(_ watts: Watts, from source: FTPSource) {
        self.watts = watts
        self.source = source
    }
}
