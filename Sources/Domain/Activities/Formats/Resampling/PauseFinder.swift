import Quantities

/// Tells the pauses among the gaps between a file's records.
///
/// Many devices write a record only when something changes, minutes apart, so a gap alone is no pause. The timer's
/// events give the pauses outright. A lap's or a session's time gives their sum, which is then sought in its gaps.
struct PauseFinder {
    /// Where a file says nothing of its timer, records that lie further apart have a pause between them.
    private static let longestSpacingWithoutTimer = 30
    /// Where only the lack of a stop says that the timer ran, a longer silence is a device that was off.
    private static let longestSpacingWithEvents = 3600
    /// A period's time and its records differ by so many seconds through rounding alone.
    private static let roundingSeconds = 2

    private let timer: FileTimer
    private let times: [Int]
    /// Those that the events give, in order and apart.
    private let statedPauses: [Range<Int>]

    /// `times` are those of the records, in order.
    init(_ timer: FileTimer, times: [Int]) {
        self.timer = timer
        self.times = times
        statedPauses = Self.merged(timer.pauses)
    }

    /// In order, and apart.
    func pauses() -> [Range<Int>] {
        let gaps = unexplainedGaps()
        if gaps.isEmpty || timer.hasRecordForEverySecond {
            return Self.merged(statedPauses + gaps)
        }
        let usualSpacing = min(medianSpacing(), Self.longestSpacingWithoutTimer)
        var found = statedPauses
        var gapsAhead = gaps[...]
        var pausesAhead = statedPauses[...]
        for (span, timerSeconds) in periods() {
            let gapsInside = Self.ranges(overlapping: span, advancing: &gapsAhead)
            guard let timerSeconds else {
                found += gapsInside.filter(isTooLongToHaveRun)
                continue
            }
            let pausesInside = Self.ranges(overlapping: span, advancing: &pausesAhead)
            let pausedSeconds = pausesInside.map { $0.clamped(to: span).count }.reduce(0, +)
            let surplus = span.count - pausedSeconds - Int(rounding: timerSeconds)
            guard surplus > Self.roundingSeconds else { continue }
            // After a record, the timer is taken to have run for as long as it usually does.
            let candidates = gapsInside.map { $0.dropFirst(usualSpacing - 1).clamped(to: span) }
            found += pauses(lasting: surplus, among: candidates)
        }
        return Self.merged(found)
    }

    /// The runs of seconds without a record, apart from those in which the events put a pause.
    private func unexplainedGaps() -> [Range<Int>] {
        var gaps: [Range<Int>] = []
        var pausesAhead = statedPauses[...]
        for (time, next) in zip(times, times.dropFirst()) where next - time > 1 {
            let gap = time + 1..<next
            if Self.ranges(overlapping: gap, advancing: &pausesAhead).isEmpty {
                gaps.append(gap)
            }
        }
        return gaps
    }

    private func medianSpacing() -> Int {
        let spacings = zip(times, times.dropFirst()).map { $1 - $0 }.filter { $0 > 0 }
        return spacings.sorted()[safe: (spacings.count - 1) / 2] ?? 1
    }

    /// Together they cover all the records.
    private func periods() -> [(span: Range<Int>, timerSeconds: Double?)] {
        guard let firstTime = times.first, let lastTime = times.last else { return [] }
        var periods = timer.periods.filter { $0.start <= lastTime }
        let laterStarts = periods.dropFirst().map(\.start)
        let areInOrder = zip([firstTime] + laterStarts, laterStarts).allSatisfy { $0 < $1 }
        if periods.isEmpty || !areInOrder {
            periods = [timer.wholePeriod(from: firstTime)]
        }
        let starts = [firstTime] + periods.dropFirst().map(\.start)
        let ends = Array(starts.dropFirst()) + [lastTime + 1]
        return periods.indices.map { index in (starts[index]..<ends[index], periods[index].seconds) }
    }

    private func isTooLongToHaveRun(_ gap: Range<Int>) -> Bool {
        let isRunning = timer.hasEvents && gap.upperBound <= timer.lastStop ?? .max
        let longestSpacing = isRunning ? Self.longestSpacingWithEvents : Self.longestSpacingWithoutTimer
        return gap.count >= longestSpacing
    }

    /// Takes the time first from the gaps before a new track, and then from the longest.
    private func pauses(lasting seconds: Int, among gaps: [Range<Int>]) -> [Range<Int>] {
        let longestFirst = gaps.sorted { $0.count > $1.count }
        let beforeTracks = longestFirst.filter { timer.trackStarts.contains($0.upperBound) }
        let withinTracks = longestFirst.filter { !timer.trackStarts.contains($0.upperBound) }
        var pauses: [Range<Int>] = []
        var secondsLeft = seconds
        for gap in beforeTracks + withinTracks where secondsLeft > Self.roundingSeconds {
            let pause = gap.suffix(secondsLeft)
            pauses.append(pause)
            secondsLeft -= pause.count
        }
        return pauses
    }

    /// Drops from `ahead` those that are over, so that spans asked for in order cost one pass in all.
    private static func ranges(
        overlapping span: Range<Int>,
        advancing ahead: inout ArraySlice<Range<Int>>
    ) -> ArraySlice<Range<Int>> {
        ahead = ahead.drop { $0.upperBound <= span.lowerBound }
        return ahead.prefix { $0.lowerBound < span.upperBound }
    }

    /// In order, with those that overlap made one.
    private static func merged(_ ranges: [Range<Int>]) -> [Range<Int>] {
        var merged: [Range<Int>] = []
        for range in ranges.sorted(by: { $0.lowerBound < $1.lowerBound }) where !range.isEmpty {
            if let last = merged.last, range.lowerBound < last.upperBound {
                merged[merged.count - 1] = last.lowerBound..<max(last.upperBound, range.upperBound)
            } else {
                merged.append(range)
            }
        }
        return merged
    }
}
