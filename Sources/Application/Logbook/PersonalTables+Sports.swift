import People
import Quantities
import TrainingStore

extension PersonalTables {
    /// Cycling, and any other that the person has done, or has an FTP or a machine for.
    func sportsInUse() throws -> [Sport] {
        let known = try activities.sports().union(devices.sports())
        return try Sport.guided.filter { sport in
            try sport == .cycling || known.contains(sport) || measurements.ftpHistory(in: sport).current != nil
        }
    }
}
