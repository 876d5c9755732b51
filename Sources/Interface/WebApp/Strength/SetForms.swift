import Logbook
import Quantities
import Strength
import TextFormats

extension LogSet {
    /// From a phone's queue, which notes the time of a set and gives it an id.
    init(queued form: FormFields, in logbook: Logbook, now: LocalTime) throws {
        var exercise = try logbook.strength.exercises.exercise(form.exerciseID())
        if form.has("timed") {
            exercise = exercise.asItWas(isTimed: form.isYes("timed"), isPerSide: form["side"] != nil)
        }
        let queuedAt = try form.unixTime("time")
        let utcOffset = try form.whole("utc_offset", "The UTC offset", in: LoggedSet.utcOffsets)
        let time = LocalTime(unixTime: queuedAt ?? now.unixTime, utcOffset: utcOffset ?? now.utcOffset)
        let entry = try SetEntry(form: form, isTimed: exercise.isTimed, units: logbook.person.units)

        self.init(exercise, entry, timing: queuedAt == nil ? .now(time) : .queued(time))
        day = try form.day("day")
        if form["id"] != nil {
            id = try form.setID()
        }
    }

    /// One for each cell of `PastWorkoutPage` that is filled in.
    static func all(inGrid form: FormFields, in logbook: Logbook, now: LocalTime) throws -> [LogSet] {
        let commands = try (0..<PastWorkoutPage.mostRows).flatMap { try all(inRow: $0, of: form, logbook, now) }
        guard !commands.isEmpty else { throw Problem("Fill in at least one set.") }
        return commands
    }

    private static func all(inRow row: Int, of form: FormFields, _ logbook: Logbook, _ now: LocalTime) throws
        -> [LogSet]
    {
        let cells = form.all("amount_\(row)").enumerated().filter { !$0.element.singleLine.isEmpty }
        guard !cells.isEmpty else { return [] }
        guard let id: ExerciseID = form.id("exercise_\(row)") else { throw Problem("Choose exercise \(row + 1).") }

        let exercise = try logbook.strength.exercises.exercise(id)
        let weight = try form.addedWeight("weight_\(row)", in: logbook.person.units)
        return try cells.map { column, typed in
            var entry = try SetEntry(amount: TypedNumber.amount(isTimed: exercise.isTimed).readWhole(typed))
            entry.weight = weight
            var command = LogSet(exercise, entry, timing: .now(now))
            command.day = try form.day("day")
            command.id = try SetID(rawValue: "\(form.setID())-\(row)-\(column)")
            return command
        }
    }
}

extension SetEntry {
    /// A form that waits in a phone's queue says in "units" which its weight is in, since the person's may change.
    init(form: FormFields, isTimed: Bool, units: UnitSystem) throws {
        guard let typed = form["amount"] else { throw Problem(isTimed ? "Give the seconds." : "Give the reps.") }
        try self.init(
            amount: TypedNumber.amount(isTimed: isTimed).readWhole(typed),
            side: form.choice("side"),
            isWarmUp: form.isYes("warm_up")
        )
        if form.has("weight") {
            let units = try form.choice("units") ?? units
            weight = try form.addedWeight("weight", in: units) ?? AddedWeight(0, in: units)
        }
        if form.has("note") {
            note = form["note"]?.singleLine ?? ""
        }
    }
}

extension FormFields {
    func unixTime(_ name: String) throws -> Int? {
        try whole(name, "The time", in: 0...8_000_000_000)
    }

    /// The field "id".
    func setID() throws -> SetID {
        try SetID(rawValue: String(required("id").prefix(LoggedSet.mostIDCharacters)))
    }

    func addedWeight(_ name: String, in units: UnitSystem) throws -> AddedWeight? {
        try self[name].map { try AddedWeight(typed: $0, in: units) }
    }
}
