import Quantities

extension ActivityHeader {
    /// Only what was really done, with measured power, enters the power records of its sport.
    public var canSetRecords: Bool {
        sport.isGuided && origin.isReal && !hasEstimatedPower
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
