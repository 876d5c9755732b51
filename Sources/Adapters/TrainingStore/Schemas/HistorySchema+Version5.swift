extension HistorySchema {
    /// The first release took other apps' chin-ups and wide pull-ups for the ladder's pull-up.
    static let fifth = Migration(
        name: "0005 chin-ups under their own names",
        sql: """
            UPDATE logged_set SET exercise = NULL
            WHERE exercise = 'pull-up-5' AND (written_name LIKE '%chin%' OR written_name LIKE '%wide%');
            CREATE INDEX logged_set_by_exercise ON logged_set (person, exercise, day) WHERE exercise IS NOT NULL;
            """
    )
}
