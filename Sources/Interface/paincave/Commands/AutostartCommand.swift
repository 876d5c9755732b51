import DataFiles
import Foundation
import Quantities
import Sensors

extension Command {
    static let autostart = Command(
        name: "autostart",
        summary: "Start the hub now and at every boot, and show a code that pairs a phone",
        action: startAtBoot
    )
}

/// A first start may have years of rides to bring up to date.
private let secondsForHubToStart = 120

private func startAtBoot(_ arguments: Arguments) throws {
    guard !arguments.has("person") else { throw WrongUsage("The service is for everyone. Leave out --person.") }
    let service = try BootService()
    guard arguments.dataFolder.standardizedFileURL.path == BootService.dataFolder.path else {
        let causes = "Leave out --data, PAINCAVE_DATA and XDG_DATA_HOME"
        throw WrongUsage("The service keeps its data in \(BootService.dataFolder.path). \(causes).")
    }
    let folder = try DataFolder(at: arguments.dataFolder)
    if let hub = HubLock.holder(of: folder), !service.isActive {
        throw Problem("paincave is already running (process \(hub.processID)). Stop it, and run this again.")
    }

    try service.enable()
    guard waitForHub(on: folder, of: service) else {
        let advice = "\"paincave doctor\" or \"\(service.logCommand)\" says why."
        throw Problem("The service is switched on, but paincave has not started. \(advice)")
    }
    Console.note("paincave is running, and starts at every boot.")
    try Command.pair.action(arguments)
    if case .unavailable(let advice) = RealComputer().radioState() {
        Console.warn([advice])
    }
}

private func waitForHub(on folder: DataFolder, of service: BootService) -> Bool {
    let deadline = ContinuousClock.now + .seconds(secondsForHubToStart)
    while HubLock.holder(of: folder) == nil {
        guard service.isActive, .now < deadline else { return false }
        Thread.sleep(forTimeInterval: 0.2)
    }
    return true
}
