extension HistorySchema {
    /// The library's list is read from this alone, and not from rows that also hold each workout's steps.
    static let ninth = Migration(
        name: "0009 an index of the library's cards",
        sql: """
            CREATE INDEX workout_card
                ON workout (is_deleted, person, is_shared, id, name, seconds, type, tss, words, sport);
            """
    )
}
