import Logbook
import Quantities
import Strength
import TextFormats

extension LogSet {
    private static let utcOffsets = -86_400...86_400

    /// A set from a phone's queue has the fields "id", "time" and "utc_offset". One that is typed has not.
    init(form: FormFields, now: LocalTime) throws {
        let step = try form.step()
        let queuedAt = try form.unixTime("time")
        let utcOffset = try form.whole("utc_offset", "The UTC offset", in: Self.utcOffsets)
        let time = LocalTime(unixTime: queuedAt ?? now.unixTime, utcOffset: utcOffset ?? now.utcOffset)
        let entry = try SetEntry(form: form, isTimed: step.isHold)

        self.init(step, entry, timing: queuedAt == nil ? .now(time) : .queued(time))
        day = try form.day("day")
        if form["id"] != nil {
            id = try form.setID()
        }
    }
}

extension SetEntry {
    init(form: FormFields, isTimed: Bool) throws {
        guard let typed = form["amount"] else { throw Problem(isTimed ? "Give the seconds." : "Give the reps.") }
        try self.init(
            amount: TypedNumber.amount(isTimed: isTimed).readWhole(typed),
            side: form.choice("side"),
            isWarmUp: form.isYes("warm_up")
        )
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
}
