import FITCodec

extension Activity {
    var fitSport: FITSport {
        switch header.sport {
        case .cycling: .cycling
        case .strength: .training
        case .running: .running
        case .walking: .walking
        case .swimming: .swimming
        case .rowing: .rowing
        case .other: .generic
        }
    }

    var fitSubSport: FITSubSport {
        if header.isVirtual { return .virtualActivity }
        switch header.sport {
        case .cycling where recording[.latitude].knownCount == 0: return .indoorCycling
        case .strength: return .strengthTraining
        default: return .generic
        }
    }
}
