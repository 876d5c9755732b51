import Quantities

extension Sport {
    public init(_ sport: FITSport, subSport: FITSubSport?) {
        switch sport {
        case .cycling: self = .cycling
        case .running: self = .running
        case .swimming: self = .swimming
        case .walking, .hiking: self = .walking
        case .rowing: self = .rowing
        case _ where subSport == .indoorSkiing: self = .skiing
        case .fitnessEquipment, .training: self.init(inGym: subSport ?? .generic)
        default: self = .other
        }
    }

    /// All that is done in a gym is one sport or two to FIT, told apart by the sub-sport.
    private init(inGym subSport: FITSubSport) {
        switch subSport {
        case .spin, .indoorCycling: self = .cycling
        case .indoorRowing: self = .rowing
        case .strengthTraining: self = .strength
        default: self = .other
        }
    }

    public var fitSport: FITSport {
        switch self {
        case .cycling: .cycling
        case .strength: .training
        case .running: .running
        case .walking: .walking
        case .swimming: .swimming
        case .rowing: .rowing
        case .skiing: .fitnessEquipment
        case .other: .generic
        }
    }

    /// Where it is done indoors.
    public var indoorFITSubSport: FITSubSport {
        switch self {
        case .cycling: .indoorCycling
        case .rowing: .indoorRowing
        case .skiing: .indoorSkiing
        case .strength: .strengthTraining
        case .running, .walking, .swimming, .other: .generic
        }
    }
}
