import Quantities

/// One calendar week of a plan, and what it is for.
public struct PlanWeek: Equatable, Sendable {
    public enum Phase: Sendable {
        case base
        case build
        case easy
        case taper
    }

    public let start: Day
    public let phase: Phase
    public let hasTest: Bool

    public var days: ClosedRange<Day> { start...start.advanced(by: 6) }
}

extension PlanGoal {
    /// Three weeks of work, and an easy one.
    private static let weeksInBlock = 4
    private static let shareOfBase = 0.45
    private static let weeksBetweenTests = 7

    /// The last seven days, and the rest of the week that most of those lie in.
    public var taperDays: ClosedRange<Day>? {
        eventDay.map { event in
            let mainWeek = event.advanced(by: -4).startOfWeek(beginningOn: weekStart)
            return min(mainWeek, event.advanced(by: -7))...days.upperBound
        }
    }

    /// Blocks are counted back from the end, so that the last one leads into the taper.
    public var weeks: [PlanWeek] {
        let starts = Array(stride(from: firstDay.startOfWeek(beginningOn: weekStart), through: days.upperBound, by: 7))
        let restingIndex = starts.firstIndex { taperDays?.contains($0) == true } ?? starts.count - 1

        var weeks: [PlanWeek] = []
        var lastTestIndex = 0
        for (index, start) in starts.enumerated() {
            let phase = phase(ofWeek: index, restingIn: restingIndex)
            let isRested = weeks.last?.phase == .easy && index - lastTestIndex >= Self.weeksBetweenTests
            let hasTest = index == 0 || isRested
            lastTestIndex = hasTest ? index : lastTestIndex
            weeks.append(PlanWeek(start: start, phase: phase, hasTest: hasTest && phase != .taper))
        }
        return weeks
    }

    /// Nil for a day outside the plan.
    public func week(of day: Day) -> PlanWeek? {
        days.contains(day) ? weeks.first { $0.days.contains(day) } : nil
    }

    private func phase(ofWeek index: Int, restingIn last: Int) -> PlanWeek.Phase {
        if index >= last, eventDay != nil { return .taper }
        // Nobody needs rest after one week, so an easy week that would come second comes third.
        let dueIndices = index == 2 ? [1, 2] : [index]
        if index > 1, dueIndices.contains(where: { (last - $0).isMultiple(of: Self.weeksInBlock) }) { return .easy }
        return Double(index) < Double(last) * Self.shareOfBase ? .base : .build
    }
}
