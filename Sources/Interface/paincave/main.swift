import Foundation

// A limit on file sizes must show as a failed write, which the ride survives, and not end the process.
signal(SIGXFSZ, SIG_IGN)
signal(SIGPIPE, SIG_IGN)

do {
    try Command.run(Array(CommandLine.arguments.dropFirst()))
    exit(0)
} catch {
    let failure = CommandFailure(error)
    Console.note("paincave: \(failure.message)")
    exit(failure.status)
}
