import Quantities
import Strength
import TextFormats
import TrainingStore

extension Logbook {
    public var strengthPlan: StrengthPlan? { person.settings.strength }

    public func journal() throws -> Journal { try Journal(store.sets(for: person.id)) }

    public func sets(on day: Day) throws -> [LoggedSet] { try store.sets(for: person.id, in: day...day) }

    public func changeStrengthPlan(_ change: (inout StrengthPlan) throws -> Void) throws {
        try changeSettings { settings in
            var plan = settings.strength ?? StrengthPlan(routine: .on([]), hasBar: true)
            try change(&plan)
            settings.strength = plan
        }
    }

    /// Returns where a ladder starts lower than was asked, for want of a bar.
    public func setUpStrength(_ fields: Fields) throws -> [Exercise] {
        let days = fields.all("day").compactMap { Int($0).flatMap(Weekday.init) }
        let routine = Routine.ready.first { $0.name == fields["routine"] } ?? .on(days)
        guard !routine.days.isEmpty else { throw Problem("Pick at least one day, or a ready routine.") }
        var plan = StrengthPlan(routine: routine, hasBar: fields["bar"] != "no")
        var lowered: [Exercise] = []
        for ladder in Ladder.allCases {
            let able = try fields.whole(ladder.rawValue, "The step", in: Exercise.steps) ?? 1
            let start = ladder.exercises.prefix(able).last { plan.hasBar || !$0.needsBar } ?? Exercise(ladder, step: 1)
            plan.move(to: Rung(start))
            if start.step < able { lowered.append(start) }
        }
        try changeSettings { $0.strength = plan }
        return lowered
    }

    /// With a time from another day, as when backdating, the set gets no clock.
    public func newSet(_ fields: Fields, of exercise: Exercise, now: LocalTime) throws -> LoggedSet {
        let time = try LocalTime(
            unixTime: fields.whole("time", "The time", in: 0...8_000_000_000) ?? now.unixTime,
            utcOffset: fields.whole("utc_offset", "The UTC offset", in: -86_400...86_400) ?? now.utcOffset)
        // A set that a phone has queued is never refused for its day: the hub's clock may be the wrong one.
        let day = try fields["time"] == nil ? fields.pastDay("day", today: time.day) : fields.day("day")
        var set = LoggedSet(
            id: String((fields["id"] ?? randomID()).prefix(80)), day: day ?? time.day, exercise: exercise)
        let clock = time.unixTime + time.utcOffset - set.day.number * 86_400
        if 0..<(fields["time"] == nil ? 86_400 : 2 * 86_400) ~= clock {
            (set.clock, set.utcOffset) = (clock, time.utcOffset)
        }
        try Self.fill(&set, from: fields)
        return set
    }

    /// Returns the set's day afterwards.
    public func editSet(_ id: String, on day: Day, _ fields: Fields, today: Day) throws -> Day {
        guard var set = try sets(on: day).first(where: { $0.id == id }) else {
            throw Problem("That set is no longer there.")
        }
        set.day = try fields.pastDay("day", today: max(today, day)) ?? set.day
        try Self.fill(&set, from: fields)
        try store.update(set, for: person.id)
        return set.day
    }

    /// The next rung, if the day's sets meet the one that the person is on.
    public func offer(on ladder: Ladder, after sets: [LoggedSet]) -> Rung? {
        strengthPlan.map { $0.rung(ladder) }.flatMap { $0.isMet(by: sets) ? $0.next : nil }
    }

    public func strengthJSON(on day: Day) throws -> JSON {
        let sets = try sets(on: day)
        let exercises = (strengthPlan.map { plan in plan[day.weekday].map(plan.rung) } ?? []).map { rung -> JSON in
            let exercise = rung.exercise
            return [
                "id": exercise.id, "name": Catalogue.english.name(exercise), "ladder": exercise.ladder.rawValue,
                "step": exercise.step,
                "level": rung.level.rawValue, "sets": rung.target.sets,
                "reps": exercise.isHold ? nil : rung.target.amount,
                "hold_s": exercise.isHold ? rung.target.amount : nil, "per_side": exercise.isPerSide,
                "sets_done": rung.setsDone(in: sets),
            ]
        }
        return ["kind": "strength_day", "date": day.iso, "exercises": exercises, "sets": sets, "warnings": [String]()]
    }

    private static func fill(_ set: inout LoggedSet, from fields: Fields) throws {
        let isTimed = set.isTimed
        guard
            let amount = try fields.whole(
                "amount", isTimed ? "Seconds" : "Reps", in: 1...(isTimed ? LoggedSet.mostSeconds : LoggedSet.mostReps),
                unit: isTimed ? "s" : "rep")
        else { throw Problem("Give the \(isTimed ? "seconds" : "reps").") }
        if isTimed { set.seconds = amount } else { set.reps = amount }
        set.side = try set.exercise?.isPerSide == true ? fields.choice("side") : nil
        set.isWarmUp = fields["warm_up"] == "yes"
    }
}

extension LoggedSet: JSONConvertible {
    public var json: JSON {
        [
            "kind": "set", "id": id, "date": day.iso, "exercise": exercise?.id, "name": name(in: .english),
            "reps": reps,
            "hold_s": seconds, "side": side?.rawValue, "warm_up": isWarmUp, "warnings": [String](),
        ]
    }
}

extension StrengthLog: JSONConvertible {
    public var json: JSON {
        let sessions = StrengthSession.grouping(sets)
        func start(_ session: StrengthSession?) -> String? {
            session.map {
                $0.day.iso + ($0.clock.map { LocalTime(unixTime: $0, utcOffset: 0).iso.dropFirst(10).dropLast() } ?? "")
            }
        }
        return [
            "kind": "strength_log", "app": app, "workouts": sessions.count, "sets": sets.count,
            "total_reps": sets.reduce(0) { $0 + ($1.reps ?? 0) },
            "exercises": Set(
                sets.map { $0.writtenName.isEmpty ? $0.name(in: .english) : $0.writtenName }.map(\.essence)
            ).count,
            "ladder_sets": sets.count { $0.exercise != nil }, "warm_up_sets": sets.count(where: \.isWarmUp),
            "timed_sets": sets.count { $0.seconds != nil }, "total_s": sets.reduce(0) { $0 + ($1.seconds ?? 0) },
            "first_local_start": start(sessions.first), "last_local_start": start(sessions.last), "warnings": skipped,
        ]
    }
}
