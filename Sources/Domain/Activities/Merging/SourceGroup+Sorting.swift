import Quantities

extension SourceGroup {
    /// Sorts one person's sources into activities. The order in which they are given changes nothing.
    public static func all(of sources: [RecordedSource]) -> [SourceGroup] {
        var groups: [SourceGroup] = []
        for recorded in ranked(sources) {
            let takers = indices(of: groups, taking: recorded)
            if takers.count > 1 {
                share(recorded, among: takers, of: &groups)
            } else if let taker = takers.first {
                groups[taker].extras.append(recorded)
            } else if recorded.source.kind != .heartRate {
                groups.append(SourceGroup(main: recorded))
            }
        }
        return groups
    }

    /// Rides made here, then the fullest records, then the Logbook's results, and last the bare heart rates.
    private static func ranked(_ sources: [RecordedSource]) -> [RecordedSource] {
        let inFixedOrder = sources.sorted { $0.source.sortKey < $1.source.sortKey }
        let ridden = inFixedOrder.filter { $0.source.kind == .ridden }
        let recorded = inFixedOrder.filter { $0.source.kind == .file || $0.source.kind == .health }
        let heartRates = inFixedOrder.filter { $0.source.kind == .heartRate }
        let results = inFixedOrder.filter { $0.source.kind == .concept2 }
        return ridden + fullestFirst(recorded) + results + heartRates
    }

    /// "Plainly fuller" is no order that a sort could use, so the fullest is picked again and again.
    private static func fullestFirst(_ sources: [RecordedSource]) -> [RecordedSource] {
        var waiting = sources.map { (recorded: $0, fullness: Fullness(of: $0.activity)) }
        var picked: [RecordedSource] = []
        while !waiting.isEmpty {
            var fullest = 0
            for index in waiting.indices where waiting[index].fullness.plainlyExceeds(waiting[fullest].fullness) {
                fullest = index
            }
            picked.append(waiting.remove(at: fullest).recorded)
        }
        return picked
    }

    /// A watch may have run through several rides. Of two at the same time, it goes to the one most like it.
    private static func indices(of groups: [SourceGroup], taking recorded: RecordedSource) -> [Int] {
        let willing = groups.indices.filter { groups[$0].takes(recorded) }
        let nearestFirst = willing.sorted { groups[$0].secondsOff(recorded) < groups[$1].secondsOff(recorded) }

        var takers: [Int] = []
        for index in nearestFirst {
            let span = groups[index].main.activity.span
            let isTimeTaken = takers.contains { groups[$0].main.activity.span.overlaps(span) }
            if !isTimeTaken {
                takers.append(index)
            }
        }
        // A result has no samples to share out.
        return recorded.source.kind == .concept2 ? Array(takers.prefix(1)) : takers
    }

    /// Each activity gets the seconds from its own start to the start of the next.
    private static func share(_ recorded: RecordedSource, among takers: [Int], of groups: inout [SourceGroup]) {
        let inOrderOfTime = takers.sorted { groups[$0].start < groups[$1].start }
        let cuts = inOrderOfTime.dropFirst().map { groups[$0].start }
        let whole = recorded.activity.span
        let borders = [whole.lowerBound] + cuts.map { $0.clamped(to: whole.lowerBound...whole.upperBound) }
        let ends = borders.dropFirst() + [whole.upperBound]

        for (index, window) in zip(inOrderOfTime, zip(borders, ends).map(..<)) {
            let part = recorded.within(window)
            if part.activity.recording.count > 0 {
                groups[index].extras.append(part)
            }
        }
    }

    private var start: Int { members.map(\.activity.header.start).min() ?? main.activity.header.start }

    /// How far the other's start and end are from those of the nearest record here.
    private func secondsOff(_ other: RecordedSource) -> Int {
        let span = other.activity.span
        let differences = members.map(\.activity.span).map { own in
            abs(own.lowerBound - span.lowerBound) + abs(own.upperBound - span.upperBound)
        }
        return differences.min() ?? 0
    }

    private func takes(_ other: RecordedSource) -> Bool {
        guard members.contains(where: { $0.coincides(with: other) }) else { return false }
        return !members.contains { $0.rulesOut(other) }
    }
}

extension RecordedSource {
    /// Whether the two are records of one activity.
    public func isSameActivity(as other: RecordedSource) -> Bool {
        coincides(with: other) && !rulesOut(other)
    }

    /// Two results are two pieces, however their whole minutes overlap. Both may still lie in one ride.
    fileprivate func coincides(with other: RecordedSource) -> Bool {
        switch (source.kind == .concept2, other.source.kind == .concept2) {
        case (false, false): activity.coincides(with: other.activity)
        case (true, false): isResult(of: other.activity)
        case (false, true): other.isResult(of: activity)
        case (true, true): false
        }
    }

    private func isResult(of ride: Activity) -> Bool {
        let overlap = source.span.clamped(to: ride.span).count
        return ride.header.origin.isReal && overlap > 0 && overlap * 2 >= min(activity.span.count, ride.span.count)
    }

    /// Whether it is only called cycling, and the other knows better.
    func takesSport(of other: RecordedSource) -> Bool {
        guard source.isSportAssumed, activity.header.sport == .cycling else { return false }
        guard other.activity.header.sport.isStroked else { return false }

        // With a clock that is out, a row may seem to lie inside a real ride.
        return activity.wentAsFast(as: other.activity)
    }

    /// Whatever else they overlap, the two cannot be in one activity.
    fileprivate func rulesOut(_ other: RecordedSource) -> Bool {
        if source.keptApartFrom.contains(other.source.id) { return true }
        if other.source.keptApartFrom.contains(source.id) { return true }
        if source.kind == .ridden, other.source.kind == .ridden { return true }
        if takesSport(of: other) || other.takesSport(of: self) { return activity.readingsDiffer(from: other.activity) }
        return activity.disagrees(with: other.activity)
    }
}

extension ActivitySource {
    /// It rests on the content, and on the id only between copies.
    fileprivate var sortKey: (Int, Int, String, String) {
        (header.start, -elapsedSeconds, fingerprint, id.rawValue)
    }
}
