import Quantities

/// Which automatic backups are kept: the last seven, and the first of each of five weeks, as far as they are small.
public enum BackupRotation {
    /// The backup of one day.
    public struct Copy: Sendable {
        let day: Day
        let bytes: Int

        public init(day: Day, bytes: Int) {
            self.day = day
            self.bytes = bytes
        }
    }

    private static let dailyCopies = 7
    private static let weeklyCopies = 5
    /// With the newest daily one, these are kept whatever their size, so that one is always over a week old.
    private static let essentialWeeklyCopies = 2
    private static let mostBytes = 300_000_000

    /// Copies of days to come are all kept, because the clock may be behind.
    public static func daysToKeep(of copies: [Copy], today: Day) -> Set<Day> {
        let past = copies.filter { $0.day <= today }.sorted { $0.day > $1.day }
        let weeks = Dictionary(grouping: past) { $0.day.startOfWeek(beginningOn: .monday) }
        let weekly = weeks.values.compactMap(\.last).sorted { $0.day > $1.day }.prefix(weeklyCopies)

        let essential = past.prefix(1) + weekly.prefix(essentialWeeklyCopies)
        var kept = Set(essential.map(\.day))
        var bytes = past.filter { kept.contains($0.day) }.map(\.bytes).reduce(0, +)

        for copy in past.prefix(dailyCopies) + weekly where !kept.contains(copy.day) {
            guard bytes + copy.bytes <= mostBytes else { continue }
            kept.insert(copy.day)
            bytes += copy.bytes
        }
        return kept.union(copies.map(\.day).filter { $0 > today })
    }
}
