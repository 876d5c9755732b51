import Foundation
import LiveRide
import Logbook
import TextFormats
import WebApp

/// The command line itself is at fault, and nothing has been done.
struct WrongUsage: Error, Equatable {
    let message: String

    init(_ message: String) {
        self.message = message
    }
}

/// The words and the exit status with which a command fails.
struct CommandFailure {
    let message: String
    let status: Int32

    init(_ error: any Error) {
        status = error is WrongUsage ? 2 : 1
        switch error {
        case let usage as WrongUsage: message = usage.message
        case let missing as NotFound: message = Self.message(for: missing)
        case let refusal as RideError: message = refusal.message
        case is CocoaError, is POSIXError: message = error.localizedDescription
        default: message = "\(error)"
        }
    }

    private static func message(for missing: NotFound) -> String {
        switch missing {
        case .personNamed(let name, let known):
            let people = known.isEmpty ? "none yet" : known.joined(separator: ", ")
            return "Nobody here is called \"\(name)\". The people are: \(people)."
        case .activity, .latestActivity, .course, .original, .person, .plannedRide, .set, .workout:
            return "That is no longer there."
        }
    }
}
