import Activities
import Logbook
import Planning
import Quantities
import Strength
import TextFormats
import TrainingStore

extension StrengthSession {
    /// From a minute before the first set was logged to the last. Nil if no set has a time.
    var times: ClosedRange<Int>? {
        let moments = sets.compactMap { set in
            set.clock.map { clock in
                let local = day.number * 86_400 + clock
                return local - (set.utcOffset ?? LocalTime(unixTime: local).utcOffset)
            }
        }
        guard let first = moments.min(), let last = moments.max() else { return nil }
        return sets.first?.details.workoutSeconds.map { first...first + $0 } ?? first - 60...last
    }

    var healthID: String { "strength-\(day.iso)" }
}

extension Logbook {
    /// Gives heart rate to the rides and strength workouts that have none. Returns how many got it.
    public func fillHeartRate(from rates: HeartRates) throws -> Int {
        guard let first = rates.readings.first?.time, let last = rates.readings.last?.time else { return 0 }
        var filled = 0
        for entry in try store.activities(for: person.id, starting: first - 86_400...last)
        where entry.header.origin.isReal && entry.summary.maxHeartRate == nil {
            var activity = try store.activity(of: entry).activity
            guard
                let beats = rates.filling(
                    (0..<activity.recording.count).map { entry.header.start + activity.recording.time(at: $0) })
            else { continue }
            activity.recording[.heartRate] = Column(beats)
            try store.update(PackedActivity(activity), person: person.id)
            filled += 1
        }
        let known = try store.strengthDays(for: person.id)
        for session in try journal().sessions where known[session.day]?.heartRate == nil {
            guard let times = session.times, let mean = rates.filling(Array(times))?.compactMap(\.self).mean else {
                continue
            }
            try store.setStrengthHeartRate(mean, on: session.day, for: person.id)
            filled += 1
        }
        return filled
    }

    /// The rides and strength workouts of the last 30 days that were made in paincave and are not yet in Health.
    public func notYetInHealth(now: LocalTime) throws -> [JSON] {
        let logged = try store.deliveries(to: .health, for: person.id)
        let open = strengthPlan?.openWorkout(at: now.unixTime)?.day
        return try sessions(in: now.day.advanced(by: -30)...now.day.advanced(by: 1)).reversed().compactMap { session in
            func item(
                _ id: String, _ type: String, _ times: ClosedRange<Int>, seconds: Int, _ summary: Summary?,
                hasHeartRate: Bool
            ) -> JSON? {
                guard logged[id] == nil else { return nil }
                return [
                    "id": id, "type": type, "start_time": LocalTime(unixTime: times.lowerBound, utcOffset: 0).iso,
                    "end_time": LocalTime(unixTime: times.upperBound, utcOffset: 0).iso,
                    "duration_min": (Double(seconds) / 60).rounded(places: 2),
                    "energy_kcal": summary?.kilocalories?.rounded(),
                    "distance_km": summary?.metres.map { ($0 / 1000).rounded(places: 3) },
                    "needs_heart_rate": !hasHeartRate,
                ]
            }
            switch session.source {
            case .activity(let header, let summary):
                guard header.origin == .live,
                    let elapsed = try store.activityEntry(header.id, for: person.id)?.elapsedSeconds
                else { return nil }
                return item(
                    header.id, "cycling", header.start...header.start + elapsed, seconds: session.seconds, summary,
                    hasHeartRate: summary.meanHeartRate != nil)
            case .strength(let workout, _, let heartRate):
                guard workout.day != open, workout.sets.first?.writtenName.isEmpty == true, let times = workout.times
                else { return nil }
                let start = min(times.lowerBound, times.upperBound - session.seconds)
                return item(
                    workout.healthID, "strength", start...times.upperBound, seconds: session.seconds, nil,
                    hasHeartRate: heartRate != nil)
            }
        }
    }

    public func markInHealth(_ id: String) throws {
        guard try store.hasActivity(id) || journal().sessions.contains(where: { $0.healthID == id }) else {
            throw Problem("No workout has the id \"\(id.singleLine)\". Put the item's own id into the address.")
        }
        try store.save(Delivery(item: id, target: .health, isDone: true), for: person.id)
    }
}
