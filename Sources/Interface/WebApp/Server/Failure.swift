import Exchange
import HTTPMessages
import LiveRide
import Logbook
import Quantities
import Seams
import TextFormats

/// The status and the words with which a request is refused.
struct Failure: Error {
    static let notFound = Failure(
        status: 404,
        message: "There is nothing here. It may have been deleted, or be someone else's."
    )
    static let unexpected = Failure(
        status: 500,
        message: "Something went wrong inside paincave. Its log says what. Please report it."
    )

    let status: Int
    let message: String

    /// The person asking could not have done better.
    var isFaultOfHub: Bool { status >= 500 }

    func response(to head: RequestHead) -> Response {
        guard !head.wantsJSON else { return .json(["error": message], status: status) }
        let page = PageDocument(title: "That did not work") {
            Main(.class("narrow")) {
                Div(.class("empty")) {
                    H1 { "That did not work" }
                    P { message }
                    LinkButton("Go to Today", to: "/", style: .primary)
                }
            }
        }
        return .html(page, status: status)
    }
}

extension Failure {
    init(_ error: any Error) {
        switch error {
        case let failure as Failure: self = failure
        case let problem as Problem: self.init(status: 400, message: problem.description)
        case let damage as DamagedRecord: self.init(status: 500, message: damage.description)
        case is UnclearPerson:
            self.init(status: 409, message: "It is not clear whose backup this is. Restore its file.")
        case let missing as NotFound: self.init(missing)
        case let refusal as RideError: self.init(status: 409, message: refusal.message)
        case let trouble as StorageError: self.init(status: Self.status(of: trouble), message: trouble.description)
        default: self = .unexpected
        }
    }

    private init(_ missing: NotFound) {
        switch missing {
        case .plannedRide: self.init(status: 404, message: "That ride is no longer on the calendar.")
        case .routine: self.init(status: 404, message: "That routine is no longer there.")
        case .set: self.init(status: 404, message: "That set is no longer there.")
        case .activity, .latestActivity, .course, .exercise, .original, .pastImport, .person, .personNamed, .source,
            .workout:
            self = .notFound
        }
    }

    private static func status(of trouble: StorageError) -> Int {
        switch trouble.cause {
        case .busy: 503
        case .diskFull: 507
        case .diskFault, .notPermitted, .damaged, .writtenByNewerVersion, .inUseByOlderVersion, .badStatement: 500
        }
    }
}

extension RideError {
    /// The same on a page and in the terminal.
    public var message: String {
        switch self {
        case .noRide: "There is no ride. Choose a workout first."
        case .rideUnderWay: "A ride is under way. Finish it before starting another."
        case .machineInUse(let rider): "\(rider) is on that machine. Their ride must be finished first."
        case .otherSport: "That machine is for another sport. Finish this ride, and start a new one on it."
        case .notPaused: "Pause the ride before a spin-down."
        case .noApp: "No app is asking to steer. In the app, pair paincave as a trainer that it controls."
        case .steeredByApp: "An app steers. Change it there, or choose \"Take over from the app\" under More."
        case .deviceOutOfRange: "That device is no longer in range. Wake it, and try again."
        }
    }
}
