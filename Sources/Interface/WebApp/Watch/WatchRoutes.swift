import HTTPMessages
import LiveRide
import Logbook
import People
import Sensors

/// Sending the ride to a watch or another app.
enum WatchRoutes {
    static let path = "/watch"

    static let routes: [Endpoint] = [
        .get(path, page),
        .post("\(path)/steering", setSteering),
        .post("\(path)/take", takeOutlets),
        .get("\(path)/:channel") { try .html(status(of: channel(in: $0), for: $0)) },
        .post("\(path)/:channel", switchOnOrOff),
    ]

    private static func page(_ context: RequestContext) throws -> Response {
        try context.hub.connectDevices(of: context.logbook)
        let page = WatchPage(
            channels: context.hub.broadcastChannels.map { status(of: $0, for: context) },
            traps: context.hub.bluetoothTraps
        )
        return context.page(WatchPage.title, in: .settings) { page }
    }

    private static func status(of channel: BroadcastChannel, for context: RequestContext) -> ChannelStatus {
        ChannelStatus(
            channel: channel,
            status: context.hub.broadcastStatus(of: context.person.id, on: channel),
            isOnNetwork: context.app.network.isOpen,
            hasDevice: !context.ownSnapshot.devices.isEmpty,
            dropsAppleWatches: channel == .bluetooth && context.hub.bluetoothTraps[.batteryPlugin] == true
        )
    }

    private static func switchOnOrOff(_ context: RequestContext) throws -> Response {
        try context.hub.setBroadcast(context.form.isYes("on"), on: channel(in: context), for: context.logbook)
        return context.redirect(to: path)
    }

    private static func takeOutlets(_ context: RequestContext) throws -> Response {
        try context.hub.takeOutlets(in: .only(context.person.id))
        return context.redirect(to: path)
    }

    private static func setSteering(_ context: RequestContext) throws -> Response {
        try RideAPI.setSteering(as: context.form, in: .only(context.person.id), on: context.hub)
        return context.redirect(to: path)
    }

    private static func channel(in context: RequestContext) throws -> BroadcastChannel {
        guard let channel = BroadcastChannel(rawValue: context["channel"]) else { throw Failure.notFound }
        return channel
    }
}

extension BroadcastChannel {
    var path: String { "\(WatchRoutes.path)/\(rawValue)" }
}
