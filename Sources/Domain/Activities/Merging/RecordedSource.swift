import Quantities

/// A source with its samples, or with those of them that go into one activity.
public struct RecordedSource: Sendable {
    /// Of the whole source.
    public let source: ActivitySource
    /// The Unix times that are meant, where the source covers several activities. Nil is all of it.
    public let window: Range<Int>?
    /// Its samples cannot be read, and it has only their times.
    public let isDamaged: Bool
    /// What it holds within the window.
    public let activity: Activity

    private let whole: Recording

    /// `recording` is nil if it is damaged.
    public init(_ source: ActivitySource, recording: Recording?, window: Range<Int>? = nil) {
        self.source = source
        self.window = window
        isDamaged = recording == nil
        whole = recording ?? Self.blankRecording(of: source)

        var all = Activity(header: source.header, recording: whole)
        all.header.changeSport(to: source.correctedSport ?? source.header.sport)
        activity = window.map(all.part) ?? all
    }

    func within(_ window: Range<Int>) -> RecordedSource {
        RecordedSource(source, recording: isDamaged ? nil : whole, window: window)
    }

    private static func blankRecording(of source: ActivitySource) -> Recording {
        let times = source.stretches.joined().prefix(Recording.mostSeconds)
        return Recording(times: Column(times.map { Int32(clamping: $0) }))
    }
}

extension Activity {
    /// What it holds within those Unix times, with time, distance and energy counted from there.
    fileprivate func part(within window: Range<Int>) -> Activity {
        let firstRow = recording.rows.count { unixTime(at: $0) < window.lowerBound }
        let endRow = recording.rows.count { unixTime(at: $0) < window.upperBound }
        let start = unixTime(at: firstRow)

        let samples = recording.samples[firstRow..<endRow]
        var part = Activity(header: header, recording: Recording(Array(samples)))
        part.recording.subtract(start - header.start, from: .time)
        for channel in Channel.totals {
            let totalBefore = recording.growth(of: channel, over: 0..<firstRow) ?? 0
            part.recording.subtract(totalBefore, from: channel)
        }

        part.header.start = start
        // A file's totals are those of the whole.
        part.header.stated = StatedTotals()
        part.header.stated.ftp = header.stated.ftp
        part.header.stated.dragFactor = header.stated.dragFactor
        return part
    }
}

extension Channel {
    /// Those that add up from the start.
    static let totals: [Channel] = [.centimetres, .calories]
}

extension Recording {
    fileprivate mutating func subtract(_ amount: Int, from channel: Channel) {
        let lowered = self[channel].map { value in value.map { $0 - amount } }
        self[channel] = Column(lowered)
    }
}
