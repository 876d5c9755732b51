extension ActivityHeader {
    /// Only cycling that was really ridden, with measured power, enters the power records.
    public var canSetRecords: Bool {
        sport == .cycling && origin.isReal && !hasEstimatedPower
    }
}

extension Activity {
    /// A device indoors may still write a few stray positions.
    private static let mostStrayPositions = 10

    /// Whether its positions are those of a road that the rider was on.
    public var isOutdoors: Bool {
        !header.isVirtual && recording[.latitude].knownCount > Self.mostStrayPositions
    }
}
