import Exchange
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
        case let unclear as UnclearPerson: message = Self.message(for: unclear)
        case let refusal as RideError: message = refusal.message
        case is CocoaError, is POSIXError: message = error.localizedDescription
        default: message = "\(error)"
        }
    }

    private static func message(for unclear: UnclearPerson) -> String {
        """
        The backup's "\(unclear.name)" and the one here have trained apart, and may be two people. \
        Nothing was restored. Add --person \(unclear.name) if they are one, \
        or --person with a new name for the backup's.
        """
    }

    private static func message(for missing: NotFound) -> String {
        switch missing {
        case .personNamed(let name, let known):
            let people = known.isEmpty ? "none yet" : known.joined(separator: ", ")
            return "Nobody here is called \"\(name)\". The people are: \(people)."
        case .activity, .latestActivity, .course, .exercise, .original, .pastImport, .person, .plannedRide, .routine,
            .set,
            .source,
            .workout:
            return "That is no longer there."
        }
    }
}
