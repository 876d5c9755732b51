import DirectConnect
import Foundation
import LiveRide
import Quantities
import Riding
import Sensors

/// `--broadcast` and `--direct-connect`. They hold for the hub's person, and are not remembered.
struct BroadcastOptions {
    static let options = [
        Option("broadcast", help: "Offer each ride as a Bluetooth sensor, for a watch or an app"),
        Option(
            "direct-connect", "PORT", help: "Offer each ride to apps on this computer, and with --lan on the network"),
    ]
    private static let secondsToOpen = 3.0
    private static let secondsBetweenLooks = 0.005

    let port: Int
    /// Those that were asked for.
    let channels: [BroadcastChannel]

    init(_ arguments: Arguments) throws {
        let askedPort = try arguments.whole("direct-connect", in: 0...65_535)
        port = askedPort ?? NetworkAddress.usualPort
        channels = BroadcastChannel.allCases.filter { channel in
            switch channel {
            case .bluetooth: arguments.has("broadcast")
            case .directConnect: askedPort != nil
            }
        }
    }

    func switchOn(in hub: Hub, for person: PersonID, server: DirectConnectServer) throws {
        for channel in channels {
            let seat = try hub.broadcastUntilStopped(on: channel, for: person)
            if channel == .directConnect {
                server.giveFirstPort(toOutlet: seat.number)
            }
        }
    }

    /// Once the hub has started. A port that is taken is a failure; Bluetooth may still come.
    func report(on hub: Hub, for person: PersonID) throws {
        for channel in channels {
            switch (channel, settledState(of: channel, on: hub, for: person)) {
            case (.bluetooth, .open(let listing)):
                Console.note("A watch finds the ride as \"\(listing.name)\".")
            case (.directConnect, .open(let listing)):
                Console.note("An app finds the ride as \"\(listing.name)\", on port \(listing.port ?? port).")
                Console.warn(listing.warning.map { [$0] } ?? [])
            case (.bluetooth, .unavailable(let advice)):
                Console.warn(["No watch can find the ride yet. \(advice)"])
            case (.directConnect, .unavailable(let advice)):
                throw Problem(advice)
            case (_, .starting):
                break
            }
        }
    }

    private func settledState(of channel: BroadcastChannel, on hub: Hub, for person: PersonID) -> OutletState {
        var state: OutletState { hub.broadcastStatus(of: person, on: channel)?.state ?? .starting }

        let deadline = ContinuousClock.now + .seconds(Self.secondsToOpen)
        while state == .starting, .now < deadline {
            Thread.sleep(forTimeInterval: Self.secondsBetweenLooks)
        }
        return state
    }
}
