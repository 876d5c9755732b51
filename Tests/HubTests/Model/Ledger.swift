import Quantities

/// Which rides each person must see, worked out from what was done and never from the database.
struct Ledger {
    typealias Ride = HouseModel.Ride

    /// What a step may do to one person's rides.
    struct Change {
        var gains: Set<Ride> = []
        var mayGain: Set<Ride> = []
        var mayLose: Set<Ride> = []

        func allows(_ before: Set<Ride>, toBecome after: Set<Ride>) -> Bool {
            let least = before.subtracting(mayLose).union(gains)
            return after.isSuperset(of: least) && after.isSubset(of: before.union(gains).union(mayGain))
        }
    }

    var ridesOfImports: [ImportID: Ride] = [:]
    /// Those that a person has ever deleted or moved away. An archive need not bring them back.
    var sentAway: [Set<Ride>] = [[], [], []]
    var backup: (path: String, rides: Set<Ride>)?
}
