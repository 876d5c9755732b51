extension Day {
    /// Nothing that has happened can be dated ahead.
    public func checkHasCome(today: Day) throws(Problem) {
        guard self <= today else { throw Problem("\(text) has not come yet. Give today or an earlier day.") }
    }
}
