import Activities

/// The same ride from two devices, or from two imports, is one ride.
extension Store {
    public enum Filing { case added, merged, duplicate }

    /// Returns the id under which it is kept.
    public func file(_ new: PackedActivity, for person: Int) throws -> (id: String, filing: Filing) {
        if let known = try merge(new.header, lasting: new.elapsedSeconds, for: person, read: new.unpacked) {
            return known
        }
        try add(new, for: person)
        return (new.header.id, .added)
    }

    /// Nil if the person has no other record of it. Riding that lies outside that record is kept as a ride of its own.
    func merge(_ header: ActivityHeader, lasting seconds: Int, for person: Int, read: () throws -> Activity) throws -> (
        id: String, filing: Filing
    )? {
        let near = try activities(for: person, starting: header.start - 8 * 86_400...header.start + max(0, seconds))
            .filter { $0.header.mayBeSameActivity(lasting: $0.elapsedSeconds, as: header, lasting: seconds) }
        guard !near.isEmpty else { return nil }
        let new = try read()
        guard let known = try near.reversed().map({ try activity(of: $0).activity }).first(where: new.sharesSeconds)
        else { return nil }
        // Grown to the new record's length, one of several would cover the others.
        let (merged, rest) = known.merging(new, keepingOwnSeconds: near.count > 1)
        var isChanged = merged != known
        if isChanged { try update(PackedActivity(merged), person: person) }
        for var part in rest {
            part.header.id = randomID()
            let filing =
                try part.isWorthKeepingAlone
                ? file(PackedActivity(part), for: person).filing
                : merge(part.header, lasting: part.recording.elapsedSeconds, for: person) { part }?.filing
            isChanged = isChanged || filing ?? .duplicate != .duplicate
        }
        return (known.header.id, isChanged ? .merged : .duplicate)
    }
}
