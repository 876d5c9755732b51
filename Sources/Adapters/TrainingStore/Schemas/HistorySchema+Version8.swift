extension HistorySchema {
    static let eighth = Migration(
        name: "0008 real ground",
        sql: """
            CREATE TABLE height_file (
                person INTEGER NOT NULL REFERENCES person,
                square TEXT NOT NULL,
                is_deleted INTEGER NOT NULL DEFAULT 0,
                size INTEGER NOT NULL,
                content BLOB NOT NULL,
                PRIMARY KEY (person, square)) STRICT;

            CREATE TABLE ground (
                person INTEGER NOT NULL REFERENCES person,
                course TEXT NOT NULL,
                source TEXT NOT NULL CHECK (source IN ('files', 'tiles')),
                flat_course TEXT,
                is_used INTEGER NOT NULL DEFAULT 1,
                is_deleted INTEGER NOT NULL DEFAULT 0,
                size INTEGER NOT NULL,
                content BLOB NOT NULL,
                PRIMARY KEY (person, course)) STRICT;

            ALTER TABLE course_result ADD COLUMN lit_ways TEXT NOT NULL DEFAULT '[]';
            ALTER TABLE course_result ADD COLUMN later_laps TEXT NOT NULL DEFAULT '[]';
            ALTER TABLE course_result ADD COLUMN aid TEXT CHECK (aid IN ('bunch', 'race'));
            """
    )
}
