import Quantities

/// Records between two steps of the clock.
private struct ClockRun {
    let records: ArraySlice<Int>
    /// From the first record's time to the last's, as they were written.
    let span: ClosedRange<Int>
    /// What puts them on the clock that is right.
    var shift = 0

    func secondsOutside(_ time: Int) -> Int {
        abs(time - time.clamped(to: span))
    }
}

extension ActivityFile {
    /// So many records either side of a step must bear it out, or it is only a record out of place.
    private static let recordsOfProof = 3
    /// A clock that falls back by this much has gone from 12:59 to 1:00.
    private static let halfADay = 12 * 3600
    private static let mostSecondsOverHalfADay = 60
    /// A clock that steps more often is not being corrected.
    private static let mostSteps = 100

    /// Where the clock was set back, moves the records either side so that they follow each other as they were written.
    mutating func followClockSetBack(among written: [Int]) {
        var runs = clockRuns(among: written)
        guard (2...Self.mostSteps).contains(runs.count) else { return }
        for index in runs.indices.dropFirst() {
            let step = runs[index - 1].span.upperBound + 1 - runs[index].span.lowerBound
            runs[index].shift = runs[index - 1].shift + step
            let hasWrapped = abs(step - Self.halfADay) <= Self.mostSecondsOverHalfADay
            if hasWrapped { continue }
            // The clock was corrected, so the later time is the right one.
            for earlier in 0...index {
                runs[earlier].shift -= step
            }
        }
        shift(runs)
    }

    private mutating func shift(_ runs: [ClockRun]) {
        for run in runs {
            for record in run.records {
                times[record] += run.shift
            }
        }
        func shifted(_ time: Int) -> Int {
            let nearest = runs.min { $0.secondsOutside(time) < $1.secondsOutside(time) }
            return time + (nearest?.shift ?? 0)
        }
        lapStarts = lapStarts.map(shifted)

        // An event's time may be on either clock, so only the timer's total is trusted.
        let original = timer
        timer = FileTimer()
        timer.periods = [original.wholePeriod(from: 0)]
        timer.trackStarts = Set(original.trackStarts.map(shifted))
    }

    private func clockRuns(among written: [Int]) -> [ClockRun] {
        var runs: [ClockRun] = []
        var start = 0
        for end in 1...written.count {
            let earlier = written[start..<end]
            guard end == written.count || isClockSetBack(between: earlier, and: written[end...]) else { continue }
            let firstTime = times[written[start]]
            let lastTime = times[written[end - 1]]
            runs.append(ClockRun(records: earlier, span: min(firstTime, lastTime)...lastTime))
            start = end
        }
        return runs
    }

    /// False where the records were only written out of order, or twice.
    private func isClockSetBack(between earlier: ArraySlice<Int>, and later: ArraySlice<Int>) -> Bool {
        guard let first = earlier.first, let last = earlier.last, let next = later.first else { return false }
        guard times[next] < times[last] else { return false }
        let before = earlier.suffix(Self.recordsOfProof)
        let after = later.prefix(Self.recordsOfProof)
        let laterThenEarlier = after.map { times[$0] } + before.map { times[$0] }
        guard after.count == Self.recordsOfProof, laterThenEarlier == laterThenEarlier.sorted() else { return false }

        // An odometer goes on across a step of the clock, and goes back with records that are out of order.
        let readingBefore = before.compactMap { columns[.centimetres]?[$0] }.last
        let readingAfter = after.compactMap { columns[.centimetres]?[$0] }.last
        if let readingBefore, let readingAfter, readingBefore != readingAfter {
            return readingAfter > readingBefore
        }
        let startsAnotherTrack = timer.trackStarts.contains(times[next]) || times[next] == times[first]
        return !startsAnotherTrack
    }
}
