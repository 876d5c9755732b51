import Activities
import Quantities

/// A person's FTPs, and which of them each activity has.
public struct FTPHistory: Sendable {
    public typealias Entry = MeasurementHistory.Entry

    /// Nobody rides an hour at this intensity, so a file that says so has its device's default FTP.
    private static let incredibleIntensity = 1.15
    private static let secondsThatShowIt = 3600

    /// The first one given, with the day on which it was. It serves for any ride that has no other.
    public let starting: Entry?
    /// Each holds from its day.
    public let dated: MeasurementHistory

    public init(starting: Entry? = nil, dated: MeasurementHistory = MeasurementHistory([])) {
        self.starting = starting
        self.dated = dated
    }

    /// Every value, by the day on which it was given. The starting FTP comes before a change of the same day.
    public var timeline: MeasurementHistory {
        let untwinned = isStartingAlsoDated ? nil : starting
        return MeasurementHistory([untwinned].compactMap { $0 } + dated.entries)
    }

    /// The first FTP was given with a date, and is one entry to the person.
    public var isStartingAlsoDated: Bool {
        starting.map(dated.entries.contains) ?? false
    }

    /// What a ride is made with now.
    public var current: ChosenFTP? {
        if let latest = changes.last {
            return ChosenFTP(Watts(rounding: latest.value), from: .ridden)
        }
        return startingFTP
    }

    /// The strongest that there is for that activity. `summary` need not be scored.
    public func ftp(of header: ActivityHeader, summary: Summary) -> ChosenFTP? {
        if let riddenWith = header.riddenWith, riddenWith.source != .starting {
            return riddenWith
        }
        return datedFTP(of: header) ?? Self.ownFTP(of: header, summary: summary) ?? startingFTP
    }

    /// Gives the activity its FTP, and returns the summary with the load that follows.
    public func score(_ header: inout ActivityHeader, summary: Summary) -> Summary {
        let chosen = ftp(of: header, summary: summary)
        header.ftp = chosen?.watts
        header.ftpSource = chosen?.source
        return summary.scored(ftp: header.ftp, sport: header.sport)
    }

    private var startingFTP: ChosenFTP? {
        starting.map { ChosenFTP(Watts(rounding: $0.value), from: .starting) }
    }

    /// Past values that are filled in later hold only until the day on which the starting FTP was given.
    private var changes: [Entry] {
        Array(timeline.entries.drop { $0 == starting && !isStartingAlsoDated })
    }

    private func datedFTP(of header: ActivityHeader) -> ChosenFTP? {
        let day = header.localStart.day
        let inForce = header.riddenWith?.source == .starting ? changeSinceStarting(before: day) : change(by: day)
        return inForce.map { ChosenFTP(Watts(rounding: $0.value), from: .dated) }
    }

    private func change(by day: Day) -> Entry? {
        changes.last { $0.day <= day }
    }

    /// A ride with the starting FTP came before any change of its own day, such as its own test's result.
    private func changeSinceStarting(before day: Day) -> Entry? {
        guard let latest = change(by: day.advanced(by: -1)) else { return nil }
        guard let starting else { return latest }
        return latest.day >= starting.day ? latest : nil
    }

    private static func ownFTP(of header: ActivityHeader, summary: Summary) -> ChosenFTP? {
        // The watch's setting is no better than what the rider has just ridden with.
        guard header.riddenWith == nil, let stated = header.stated.ftp else { return nil }

        let intensity = summary.scored(ftp: stated, sport: header.sport).intensity ?? 0
        let isDeviceDefault = intensity > incredibleIntensity && summary.powerSeconds >= secondsThatShowIt
        return isDeviceDefault ? nil : ChosenFTP(stated, from: .file)
    }
}
