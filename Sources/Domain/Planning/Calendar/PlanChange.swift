import Quantities

/// What starting a training plan does to the calendar. It takes the place of what is left of any plan that it overlaps.
public struct PlanChange: Sendable {
    public let removed: [PlannedRideID]
    public let added: [TrainingPlan.Ride]

    /// `calendar` is everything from the plan's first day on.
    public init(starting rides: [TrainingPlan.Ride], calendar: [CalendarEntry]) {
        guard let lastDay = rides.last?.day else {
            removed = []
            added = []
            return
        }
        let overlapped = calendar.map(\.ride).filter { $0.source == .trainingPlan && $0.day <= lastDay }
        let replacedSeries = Set(overlapped.compactMap(\.series))

        var removed: [PlannedRideID] = []
        var kept: Set<TrainingPlan.Ride> = []
        for entry in calendar {
            if !entry.isDone, entry.activity == nil, let series = entry.ride.series, replacedSeries.contains(series) {
                removed.append(entry.ride.id)
            } else {
                kept.insert(TrainingPlan.Ride(day: entry.ride.day, workoutID: entry.ride.workoutID))
            }
        }
        self.removed = removed
        added = rides.filter { !kept.contains($0) }
    }
}
