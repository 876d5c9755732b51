import Quantities

extension ActivitySource {
    /// This source, as its file reads now. What the rider or an archive's index has said of it stays.
    public func readAgain(as fresh: ActivitySource) -> ActivitySource {
        var source = self
        source.version = Self.currentVersion
        source.fingerprint = fresh.fingerprint
        source.file = file ?? fresh.file
        source.stretches = fresh.stretches

        source.header = fresh.header
        source.header.id = id
        source.header.start += correctionSeconds
        source.header.sport = header.sport == .other ? fresh.header.sport : header.sport
        source.header.title = header.hasUsualTitle ? source.header.usualTitle : header.title
        source.header.notes = header.notes
        source.header.effort = header.effort
        // Format 1 did not say whose the title was.
        if header.title == fresh.header.title, header.notes.isEmpty, header.effort == nil {
            source.isDescribed = false
        }
        if !fresh.header.isOffsetKnown {
            source.header.utcOffset = header.utcOffset
            source.header.isOffsetKnown = header.isOffsetKnown
        }
        return source
    }
}

extension RecordedSource {
    /// Its source, marked as up to date, for samples that stay as they are stored.
    public var renewed: ActivitySource {
        var renewed = source
        renewed.version = ActivitySource.currentVersion
        renewed.replaceRecord(with: activity)
        return renewed
    }

    /// Whether the files with those summaries hold all that it does. A ride made here is in no file, and format 1
    /// may have merged a longer workout from Health into it.
    public func isSuperseded(by summaries: [Summary]) -> Bool {
        guard source.kind != .ridden else { return false }
        guard source.file == nil, !isDamaged else { return true }

        let longest = summaries.map(\.recordedSeconds).max() ?? 0
        return activity.recording.count * 4 <= longest * 5
    }
}

extension Activity {
    /// Its heart rate as a record of its own, with a new id. Nil if it has none.
    public var heartRateAlone: Activity? {
        guard readingCount(of: .heartRate) > 0 else { return nil }

        var alone = Activity(
            header: .imported(start: header.start, utcOffset: header.utcOffset),
            recording: Recording(times: recording[.time])
        )
        alone.recording[.heartRate] = recording[.heartRate]
        alone.header.id = .random()
        alone.header.isOffsetKnown = false
        alone.header.sport = .other
        alone.header.title = alone.header.usualTitle
        return alone
    }
}
