import FITCodec
import Quantities

extension Activity {
    var fitSubSport: FITSubSport {
        if header.isVirtual, header.sport == .cycling { return .virtualActivity }

        let mayBeOutdoors = header.sport == .cycling || header.sport == .rowing
        let wasOutdoors = mayBeOutdoors && !header.isVirtual && recording[.latitude].knownCount > 0
        return wasOutdoors ? .generic : header.sport.indoorFITSubSport
    }
}
