import Exchange
import Logbook
import PaincaveKit

extension Site {
    /// Sends what is due, and returns the seconds until something will be.
    @discardableResult
    func runRound(fetchingPlans: Bool = false) -> Int {
        paincave.dispatcher.runRound(fetchingPlans: fetchingPlans)
    }

    /// The first person's part of the Connections page that says what is waiting, and why.
    func queue() throws -> String {
        try get("/settings/connections/queue").text
    }
}
