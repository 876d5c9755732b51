import TextFormats

extension TypedNumber {
    /// Reads a set's seconds or reps.
    public static func amount(isTimed: Bool) -> TypedNumber {
        let limits = LoggedSet.amountLimits(isTimed: isTimed)
        return isTimed ? TypedNumber("Seconds", in: limits, unit: "s") : TypedNumber("Reps", in: limits, unit: "rep")
    }
}
