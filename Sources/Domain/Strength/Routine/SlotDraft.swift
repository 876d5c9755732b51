import Quantities

/// What a person has typed for one exercise of a routine. Nil is a field left empty.
public struct SlotDraft: Sendable {
    public var sets: Int?
    public var leastAmount: Int?
    public var mostAmount: Int?
    public var weight: AddedWeight?
    public var restSeconds: Int?
    public var isPairedWithNext = false

    public init() {}

    /// A ladder's steps are too unlike for one goal, so with a goal the slot stays on the step of `present`.
    public func slot(for subject: Routine.Subject, thatAsks present: Assignment) -> Routine.Slot {
        var slot = Routine.Slot(subject, restSeconds: restSeconds, isPairedWithNext: isPairedWithNext)
        let hasGoal = sets != nil || leastAmount != nil || mostAmount != nil || weight != nil
        if hasGoal {
            slot.subject = .exercise(present.exercise.id)
            slot.goal = present.goal.changed(
                sets: sets, from: leastAmount, to: mostAmount, kilograms: weight?.kilograms)
        }
        return slot
    }
}
