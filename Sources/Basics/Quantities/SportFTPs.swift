/// The FTP that targets are worked out from, in each sport.
public struct SportFTPs: Equatable, Sendable {
    /// For someone who has given none. No stored figure ever rests on these.
    public static let assumed = SportFTPs([:])

    private let given: [Sport: Watts]

    public init(_ given: [Sport: Watts]) {
        self.given = given
    }

    public subscript(sport: Sport) -> Watts {
        if let ftp = given[sport] { return ftp }
        switch sport {
        case .rowing: return Watts(150)
        case .skiing: return Watts(120)
        default: return Watts(200)
        }
    }
}
