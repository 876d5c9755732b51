import Activities
import Quantities

/// A person's FTP and weight over time.
public struct BodyHistory: Sendable {
    private let ftps: [Sport: FTPHistory]
    public let weight: MeasurementHistory

    public init(ftps: [Sport: FTPHistory], weight: MeasurementHistory) {
        self.ftps = ftps
        self.weight = weight
    }

    /// Empty for a sport in which they have given none.
    public func ftp(in sport: Sport) -> FTPHistory {
        ftps[sport] ?? FTPHistory()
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
        return ftp(in: header.sport).score(&header, summary: summary)
    }
}
