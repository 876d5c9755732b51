import Activities

/// A person's FTP and weight over time.
public struct BodyHistory: Sendable {
    public let ftp: FTPHistory
    public let weight: MeasurementHistory

    public init(ftp: FTPHistory, weight: MeasurementHistory) {
        self.ftp = ftp
        self.weight = weight
    }

    /// Gives an activity the person's FTP and weight of its day, and returns its summary with the load that follows.
    /// One that was moved from someone else's history keeps nothing of theirs.
    public func stamp(_ header: inout ActivityHeader, summary: Summary, isMoved: Bool) -> Summary {
        if isMoved {
            header.riddenWith = nil
            header.weightKilograms = nil
            if header.origin != .imported {
                header.stated.ftp = nil
            }
        }
        header.weightKilograms = header.weightKilograms ?? weight.inForce(on: header.localStart.day)
        return ftp.score(&header, summary: summary)
    }
}
